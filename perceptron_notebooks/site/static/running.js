// Start Python and run the lesson when it opens, saying meanwhile what is going on.

import { hideMessage, showMessage, showProgress } from "./message.js";

const SLOW_START = 45000; // milliseconds after which we say that the download may have failed
const RELOAD = { Reload: () => location.reload() };

export async function runLesson(panel, unfinished) {
  if ((await startPython(panel)) && (await fetchExtraPackages(panel))) {
    await runCells(panel, unfinished);
  }
}

/** Whether Python has started, with the packages that every lesson needs. */
async function startPython(panel) {
  showProgress("Starting Python. You can read on meanwhile. A first visit downloads about 17 MB.");
  const failed = () => {
    showMessage("Python could not be downloaded or started. Check your connection.", RELOAD);
  };
  const slow = () => {
    showMessage("Python is still loading. If your connection dropped, reload the page.", RELOAD);
  };
  // When a download fails, JupyterLite either waits for ever or leaves an error unhandled.
  const timer = setTimeout(slow, SLOW_START);
  addEventListener("unhandledrejection", failed);
  await panel.sessionContext.ready;
  const started = await canImport(panel, ["perceptron.widgets"]);
  removeEventListener("unhandledrejection", failed);
  clearTimeout(timer);
  if (!started) failed();
  return started;
}

/** Whether the packages that this lesson needs beyond NumPy have arrived. */
async function fetchExtraPackages(panel) {
  const packages = panel.model.getMetadata("extra_packages") ?? [];
  if (packages.length === 0) return true;
  const names = new Intl.ListFormat("en-GB").format(packages);
  showProgress(`Downloading ${names}. You can read on meanwhile.`);
  if (await canImport(panel, packages)) return true;
  showMessage(
    `This lesson needs ${names}, and the download failed. You can still read it. To run it, ` +
      "check your connection, and that your network allows cdn.jsdelivr.net.",
    { ...RELOAD, Close: hideMessage },
  );
  return false;
}

async function canImport(panel, modules) {
  // The first line keeps this request from using up the number of the first cell.
  const code = `get_ipython().execution_count -= 1\nimport ${modules.join(", ")}`;
  const kernel = panel.sessionContext.session.kernel;
  const reply = await kernel.requestExecute({ code, silent: true, store_history: false }).done;
  return reply.content.status === "ok";
}

/** Unlike Jupyter's Run All, this does not scroll the page, and it carries on after an error. */
async function runCells(panel, unfinished) {
  const cells = panel.content.widgets.filter((cell) => cell.model.type === "code");
  const skipped = cells.filter((cell) => unfinished.includes(cell));
  for (const [index, cell] of cells.entries()) {
    if (cell.isDisposed || skipped.includes(cell)) continue;
    showProgress("Running the lesson…", index / cells.length);
    try {
      await cell.constructor.execute(cell, panel.sessionContext);
    } catch {
      // The learner has run this cell again, or restarted Python, before it ended.
    }
  }
  hideMessage();
  if (skipped.length > 0) pointOut(panel.content, skipped[0]);
}

function pointOut(notebook, cell) {
  const show = () => {
    notebook.activeCellIndex = notebook.widgets.indexOf(cell);
    notebook.scrollToCell(cell, "center");
    hideMessage();
  };
  showMessage(
    "A cell did not finish last time, so it has not been run. Check that its loops end, and run it.",
    { "Show the cell": show },
  );
}
