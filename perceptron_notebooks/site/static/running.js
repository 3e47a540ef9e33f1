// Wait for Python and run a lesson's cells, saying meanwhile what is going on.

import { keepsItsOutput } from "./figures.js";
import { hideMessage, showMessage, showProgress } from "./message.js";
import { pythonAnswers } from "./python.js";

/** @typedef {import("./lesson.js").Lesson} Lesson */

const SLOW_START = 45000; // milliseconds after which we say that the download may have failed
const RELOAD = { Reload: () => location.reload() };

/** Whether Python has started. */
export async function waitForPython() {
  showProgress("Starting Python. You can read on meanwhile. A first visit downloads about 16 MB.");
  const slow = "Python is still loading. If your connection dropped, reload the page.";
  const timer = setTimeout(() => showMessage(slow, RELOAD), SLOW_START);
  try {
    await pythonAnswers();
    return true;
  } catch {
    showMessage("Python could not be downloaded or started. Check your connection.", RELOAD);
    return false;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Unlike Jupyter's Run All, this does not scroll the page, and it carries on after an error.
 * @param {Lesson} lesson
 */
export async function runCells(lesson) {
  /** @type {any[]} */
  const all = lesson.panel.content.widgets;
  const cells = all.filter((cell) => cell.model.type === "code" && !keepsItsOutput(cell));
  const skipped = cells.filter((cell) => lesson.unfinished.includes(cell));
  for (const [index, cell] of cells.entries()) {
    if (cell.isDisposed || skipped.includes(cell)) continue;
    showProgress("Running the lesson…", index / cells.length);
    await runCell(cell, lesson.panel.sessionContext);
    if (lesson.closed) return;
  }
  hideMessage();
  if (skipped.length > 0) pointOut(lesson.panel.content, skipped[0]);
}

async function runCell(cell, session) {
  // When another cell fails, JupyterLite drops the requests that are waiting, and never answers.
  let dropped = false;
  const notice = (_, { header, parent_header: cause }) => {
    const request = cell.outputArea?.future;
    if (header.msg_type !== "error" || cause.msg_id === request?.msg.header.msg_id) return;
    dropped = true;
    request?.dispose();
  };
  session.iopubMessage.connect(notice);
  await cell.constructor.execute(cell, session).catch(() => {}); // the learner ran it again
  session.iopubMessage.disconnect(notice);
  if (dropped && !cell.isDisposed) await runCell(cell, session);
}

function pointOut(notebook, cell) {
  const show = () => {
    notebook.activeCellIndex = notebook.widgets.indexOf(cell);
    notebook.scrollToCell(cell, "center");
    hideMessage();
  };
  showMessage(
    "A cell did not finish last time, so it has not been run, and the results below it may be " +
      "wrong. Check that its loops end. Then run it, and choose Run all cells from the menu.",
    { "Show the cell": show },
  );
}
