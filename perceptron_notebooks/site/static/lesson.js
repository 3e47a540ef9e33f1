// What the course adds to JupyterLite's notebook page: the lesson runs and saves by itself.

import { UnfinishedCells } from "./endless.js";
import { showMessage } from "./message.js";
import { runLesson } from "./running.js";
import { Saver } from "./saving.js";

const LESSON_LINK = /^(?:.*\/files\/)?(\d\d_\w+\.ipynb)/;
const path = new URLSearchParams(location.search).get("path");

/** The value of `find()`, as soon as it has one. */
async function waitFor(find) {
  while (!find()) {
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return find();
}

/** Jupyter would open a linked lesson in a new tab, with a second Python beside the first. */
function openLinksHere(panel, saver) {
  async function follow(event) {
    const name = event.target.closest("a")?.getAttribute("href")?.match(LESSON_LINK)?.[1];
    if (!name) return;
    event.preventDefault();
    event.stopPropagation();
    await saver.save();
    location.href = `index.html?path=${name}`;
  }
  panel.node.addEventListener("click", follow, { capture: true });
}

async function startAfresh(saver, unfinished) {
  const question =
    "Delete all your changes to this lesson, and start again? This cannot be undone. " +
    "To keep a copy, press Cancel and then Download.";
  if (!confirm(question)) return;
  await saver.deleteWork();
  unfinished.forgetAll();
  location.reload();
}

function connectButton(id, action) {
  const button = document.getElementById(id);
  button.onclick = action;
  button.disabled = false;
}

async function main() {
  const app = await waitFor(() => window.jupyterapp);
  await app.started;
  try {
    await app.serviceManager.contents.get(path, { content: false });
  } catch {
    showMessage(`There is no notebook called ${path}. Choose one from All lessons, at the top.`);
    return;
  }
  const panel = await waitFor(() => app.shell.currentWidget);
  await panel.context.ready;

  const saver = new Saver(panel, app.serviceManager.contents);
  const unfinished = new UnfinishedCells(panel, saver);
  connectButton("course-download", () => saver.download());
  connectButton("course-afresh", () => startAfresh(saver, unfinished));
  openLinksHere(panel, saver);
  await runLesson(panel, unfinished);
}

main();
