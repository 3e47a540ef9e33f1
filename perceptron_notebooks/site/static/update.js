// Offer a lesson's newer version. Python decides what to write: see perceptron_notebooks/updates.

import { addToMenu, isInCourse } from "./bar.js";
import { contents, isStored } from "./files.js";
import { goTo, hooks, reopen, report } from "./lesson.js";
import { hideMessage, showMessage } from "./message.js";
import { callPython } from "./python.js";
import { carryOut } from "./work.js";

const OFFER = "There is a newer version of this lesson. Update keeps your answers and your cells.";

/** @type {(() => void) | null} what to say once the lesson has run */
let say = null;
let update = async () => {};
const failed = new Set(); // lessons whose update is not tried again unasked
const menuItem = addToMenu("Update this lesson", () => update());
menuItem.hidden = true;

/** @param {import("./lesson.js").Lesson} lesson */
async function lookForUpdate(lesson) {
  const { path } = lesson;
  menuItem.hidden = true;
  if (!isInCourse(path) || !(await isStored(path))) return;
  const address = `../files/${encodeURIComponent(path)}`;
  const response = await fetch(address, { cache: "no-cache" }).catch(() => null);
  if (!response?.ok) return; // offline: the learner's own copy still works
  const published = await response.text();

  async function plan() {
    const copy = await contents.get(path, { content: true });
    return callPython("perceptron_notebooks.updates.browser:update", copy, published);
  }

  async function write() {
    const { writes, messages } = await plan(); // afresh, since the learner may have typed since
    if (writes.length === 0) return;
    await carryOut(writes);
    const buttons = { "Open that copy": () => goTo(writes[0].path), Close: hideMessage };
    say = () => showMessage(messages[0], buttons);
  }

  /** @param {Error} error */
  function giveUp(error) {
    failed.add(path);
    const words = `The update failed, and your copy is as it was: ${error.message}`;
    say = () => showMessage(words, { Close: hideMessage });
  }

  const { writes, hasWork } = await plan();
  if (writes.length === 0 || lesson.closed) return;
  update = () => reopen(() => write().catch(giveUp)).catch(report);
  menuItem.hidden = false;
  if (failed.has(path)) return;
  if (!hasWork) return update();
  say = () => lesson.closed || showMessage(OFFER, { Update: update, Later: hideMessage });
}

hooks.beforeRunning.push(lookForUpdate);
hooks.afterRunning.push(() => {
  say?.();
  say = null;
});
