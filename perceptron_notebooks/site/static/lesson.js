// The lesson on the page. It follows the address, and runs and saves by itself.

import { isInCourse, showPlace } from "./bar.js";
import { UnfinishedCells } from "./endless.js";
import { describePictures, keepsItsOutput, labelStoredOutput } from "./figures.js";
import { exists } from "./files.js";
import { openPanel, session } from "./jupyter.js";
import { showMessage, showProgress } from "./message.js";
import { Place } from "./place.js";
import { recordProgress } from "./progress.js";
import { callPython } from "./python.js";
import { runCells, waitForPython } from "./running.js";
import { Saver } from "./saving.js";

/** @type {Record<"beforeRunning" | "afterRunning", ((lesson: Lesson) => unknown)[]>} */
export const hooks = { beforeRunning: [], afterRunning: [] };

/** @type {Lesson | null} */
let shown = null;
let moving = Promise.resolve();
let pythonHasStarted = false;

export class Lesson {
  /** @param {any} panel Jupyter's view of the notebook */
  constructor(panel) {
    this.panel = panel;
    this.saver = new Saver(panel.context);
    this.unfinished = new UnfinishedCells(panel, this.saver);
    this.place = new Place(panel);
    this.closed = false;
    panel.content.widgets.filter(keepsItsOutput).forEach(labelStoredOutput);
    panel.context.pathChanged.connect(() => {
      history.replaceState(null, "", addressOf(this.path));
      showPlace(this.path);
    });
    this.run().catch(report);
  }

  /** @returns {string} */
  get path() {
    return this.panel.context.path;
  }

  async run() {
    await this.panel.revealed;
    this.readOutputs();
    pythonHasStarted ||= await waitForPython();
    if (!pythonHasStarted || this.closed) return;
    await this.panel.sessionContext.ready;
    await this.panel.sessionContext.session?.kernel.info;
    await callPython("perceptron_browser:enter_folder_of", this.path);
    for (const step of [...hooks.beforeRunning, runCells, ...hooks.afterRunning]) {
      if (!this.closed) await Promise.resolve(step(this)).catch(report);
    }
    this.readOutputs();
    setTimeout(() => this.place.letGo(), 1000); // once the widgets have been drawn
  }

  readOutputs() {
    if (this.panel.isDisposed) return;
    this.panel.content.widgets.forEach(describePictures);
    if (isInCourse(this.path)) recordProgress(this.panel.context);
  }

  /** Save, and leave Python as if new. Resolves to false if the learner chooses to stay. */
  async close() {
    const question = "Your latest changes to this lesson are not saved. Leave it, and lose them?";
    if (!(await this.saver.save()) && !confirm(question)) return false;
    this.closed = true;
    if (pythonHasStarted) {
      await session.kernel.interrupt(); // this drops the cells that are waiting
      await callPython("perceptron_browser:forget_lesson"); // after the one that is running
      await this.saver.save();
    }
    this.readOutputs();
    this.place.note();
    this.panel.model.dirty = false;
    this.panel.dispose();
    return true;
  }
}

export function current() {
  return shown;
}

/** @param {string} path */
export function goTo(path) {
  if (path !== pathInAddress()) history.pushState(null, "", addressOf(path));
  followAddress();
}

export function followAddress() {
  moving = moving.then(async () => {
    if (pathInAddress() === shown?.path) return;
    if (shown?.unfinished.running?.slow) await restart(); // a stuck Python cannot move on
    else await move().catch(report);
  });
}

/** A new page is the one sure way to have a new Python, and live widgets in it. */
export async function restart() {
  await shown?.saver.save();
  location.reload();
}

/**
 * Close the lesson, make a change to the stored files, and open it again.
 * @param {() => Promise<unknown>} [change]
 */
export function reopen(change) {
  const done = moving.then(() => move(change));
  moving = done.catch(() => {}); // the caller hears of it
  return done;
}

/** @param {() => Promise<unknown>} [change] */
async function move(change) {
  if (shown && !(await shown.close())) return goTo(shown.path);
  shown = null;
  try {
    await change?.();
  } finally {
    await open(pathInAddress());
  }
}

/** @param {string} path */
async function open(path) {
  showPlace(path);
  showProgress("Loading the lesson…");
  const panel = path && (await exists(path)) && (await openPanel(path).catch(() => null));
  if (panel) shown = new Lesson(panel);
  else showMessage(`There is no notebook called ${path} that can be read. Choose one at the top.`);
}

function pathInAddress() {
  return new URLSearchParams(location.search).get("path") ?? "";
}

/** @param {string} path */
export function addressOf(path) {
  return `index.html?path=${encodeURIComponent(path)}`;
}

/** @param {Error} error */
export function report(error) {
  console.error(error);
  showMessage(`Something went wrong: ${error.message}`, { Reload: () => location.reload() });
}
