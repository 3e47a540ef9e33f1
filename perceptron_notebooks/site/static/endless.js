// A way out of a cell that never ends. In a browser, Python cannot be interrupted.

import { hideMessage, showMessage } from "./message.js";
import { pythonAnswers } from "./python.js";

const SLOW_CELL = 4000; // milliseconds with no answer from Python, after which we offer to stop it

/**
 * Notes each cell's code in the browser's storage when it starts, and strikes it out when it ends.
 * So the next visit knows which cells never ended, even if one of them froze the page.
 */
export class UnfinishedCells {
  /** @param {import("./saving.js").Saver} saver */
  constructor(panel, saver) {
    this.saver = saver;
    this.key = `unfinished cells ${location.pathname} ${panel.context.path}`;
    this.codes = new Set(JSON.parse(localStorage.getItem(this.key) ?? "[]"));
    /** @type {{code: string, slow: boolean} | null} */
    this.running = null;

    panel.sessionContext.iopubMessage.connect((_, message) => {
      if (message.header.msg_type === "execute_input") this.started(message.content.code);
      else if (message.content.execution_state === "idle") this.ended();
    });
    panel.disposed.connect(() => this.ended());
  }

  includes(cell) {
    return this.codes.has(cell.model.sharedModel.getSource());
  }

  /** @param {string} code */
  async started(code) {
    this.ended();
    this.saver.save();
    this.codes.add(code);
    this.store();
    const running = (this.running = { code, slow: false });
    // A cell that waits for a download is not stuck: Python goes on answering.
    while (this.running === running) {
      const timer = setTimeout(() => this.offerToStop(running), SLOW_CELL);
      await pythonAnswers();
      clearTimeout(timer);
      await new Promise((resume) => setTimeout(resume, 200));
    }
  }

  ended() {
    if (!this.running) return;
    if (this.running.slow) hideMessage();
    this.codes.delete(this.running.code);
    this.store();
    this.running = null;
  }

  /** Leaving the page in the middle of an ordinary run is no sign of an endless loop. */
  leaving() {
    if (!this.running?.slow) this.ended();
  }

  /** @param {{slow: boolean}} running */
  async offerToStop(running) {
    const saved = await this.saver.save();
    if (running !== this.running) return;
    running.slow = true;
    const stop = { "Stop it": () => this.saver.save().then(() => location.reload()) };
    const words = "A cell is still running. If it is stuck in a loop, stop it.";
    if (saved) {
      showMessage(`${words} Your work is kept.`, stop);
    } else {
      const download = () => this.saver.download();
      showMessage(`${words} This tab is not saved, so download it first.`, { Download: download, ...stop });
    }
  }

  store() {
    localStorage.setItem(this.key, JSON.stringify([...this.codes]));
  }
}
