// A way out of a cell that never ends. In a browser, Python cannot be interrupted.

import { hideMessage, showMessage } from "./message.js";

const SLOW_CELL = 4000; // milliseconds after which we offer to stop a cell

/**
 * Notes each cell's code in the browser's storage when it starts, and strikes it out when it ends.
 * So the next visit knows which cells never ended, even if one of them froze the page.
 */
export class UnfinishedCells {
  constructor(panel, saver) {
    this.saver = saver;
    this.key = `unfinished cells ${location.pathname} ${panel.context.path}`;
    this.codes = new Set(JSON.parse(localStorage.getItem(this.key)));
    this.running = null;

    panel.sessionContext.iopubMessage.connect((_, message) => {
      const kind = message.header.msg_type;
      if (kind === "execute_input" && isACell(panel, message.content.code)) {
        this.started(message.content.code);
      } else if (kind === "status" && message.content.execution_state === "idle") {
        this.ended();
      }
    });
    addEventListener("pagehide", () => {
      // Leaving in the middle of an ordinary run is no sign of an endless loop.
      if (!this.running?.slow) this.ended();
    });
  }

  includes(cell) {
    return this.codes.has(cell.model.sharedModel.getSource());
  }

  forgetAll() {
    localStorage.removeItem(this.key);
  }

  started(code) {
    this.ended();
    this.saver.save();
    this.codes.add(code);
    this.store();
    this.running = { code, slow: false, timer: setTimeout(() => this.offerToStop(), SLOW_CELL) };
  }

  ended() {
    if (!this.running) return;
    clearTimeout(this.running.timer);
    if (this.running.slow) hideMessage();
    this.codes.delete(this.running.code);
    this.store();
    this.running = null;
  }

  offerToStop() {
    this.running.slow = true;
    showMessage("A cell is still running. If it is stuck in a loop, stop it. Your work is kept.", {
      "Stop it": () => this.saver.save().then(() => location.reload()),
    });
  }

  store() {
    localStorage.setItem(this.key, JSON.stringify([...this.codes]));
  }
}

/** The page runs code of its own too, which may take long to download packages. */
function isACell(panel, code) {
  return panel.content.widgets.some((cell) => cell.model.sharedModel.getSource() === code);
}
