// Keep the learner's work in the browser's storage, with no need to press Save.

import { hideMessage, showMessage } from "./message.js";

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const JUPYTERLAB_KERNEL = { name: "python3", display_name: "Python 3 (ipykernel)", language: "python" };
const TYPING_PAUSE = 300; // milliseconds

/**
 * Saves a notebook once its cells have been edited. Only running them saves nothing, so a
 * learner who has changed nothing gets the newest lesson when the site is published again.
 */
export class Saver {
  constructor(panel, contents) {
    this.context = panel.context;
    this.contents = contents;
    this.savedText = this.text();
    this.edited = false;
    this.deleted = false;
    this.saving = Promise.resolve();

    // Every save passes through here, Ctrl+S too.
    const save = contents.save.bind(contents);
    contents.save = (path, file) => {
      if (file?.type === "notebook" && file.format === "json") dropLiveWidgets(file.content);
      const write = save(path, file);
      this.latestWrite = write.catch(() => null);
      return write;
    };

    this.context.model.contentChanged.connect(() => this.noticeChange());
    document.addEventListener("visibilitychange", () => this.save());
  }

  /** What the learner can type: each cell's kind and source. */
  text() {
    const cells = [...this.context.model.cells];
    return JSON.stringify(cells.map((cell) => [cell.type, cell.sharedModel.getSource()]));
  }

  noticeChange() {
    const typed = this.text() !== this.savedText;
    if (typed && !this.edited) {
      this.edited = true;
      navigator.storage?.persist?.(); // ask the browser not to clear it when space runs short
    }
    if (typed) showState("Saving…");
    // Jupyter warns before the page closes if the notebook is "dirty". Outputs need no warning.
    queueMicrotask(() => (this.context.model.dirty = this.text() !== this.savedText));
    this.timer ??= setTimeout(() => {
      this.timer = null;
      if (this.text() !== this.savedText) this.save();
    }, TYPING_PAUSE);
  }

  /** Save, after any save that is under way. */
  save() {
    this.saving = this.saving.then(() => this.saveNow());
    return this.saving;
  }

  async saveNow() {
    const text = this.text();
    if (this.deleted || text === this.savedText) return;
    if (await this.changedElsewhere()) {
      this.warnOfOtherTab();
      return;
    }
    try {
      await this.context.save();
    } catch {
      showState("Not saved");
      showMessage("Your latest changes are not saved. Press Download to keep a copy.", {
        Close: hideMessage,
      });
      return;
    }
    this.savedText = text;
    this.context.model.dirty = this.text() !== text;
    if (!this.context.model.dirty) showState("Saved");
  }

  /** Jupyter would ask whether to overwrite, in a dialog that the next key typed would answer. */
  async changedElsewhere() {
    const known = this.context.contentsModel;
    const stored = await this.contents.get(this.context.path, { content: false }).catch(() => null);
    const written = await this.latestWrite; // Ctrl+S may be saving at this moment
    const ourTimes = [known.last_modified, written?.last_modified];
    return stored !== null && !ourTimes.includes(stored.last_modified);
  }

  warnOfOtherTab() {
    showState("Not saved");
    showMessage(
      "This lesson has been changed in another tab, so what you type here is not saved. " +
        "Reload to go on from the other tab's work. Download keeps a copy of this tab's.",
      { Reload: () => location.reload(), Download: () => this.download() },
    );
  }

  /** The notebook as it is on the page, ready for JupyterLab. */
  download() {
    const notebook = this.context.model.toJSON();
    dropLiveWidgets(notebook);
    notebook.metadata.kernelspec = JUPYTERLAB_KERNEL;
    const file = new Blob([JSON.stringify(notebook, null, 1)], { type: "application/x-ipynb+json" });
    const link = document.createElement("a");
    link.href = URL.createObjectURL(file);
    link.download = this.context.contentsModel.name;
    link.click();
  }

  async deleteWork() {
    this.deleted = true;
    await this.saving;
    await this.contents.delete(this.context.path); // the site's own copy then shows again
    this.savedText = this.text();
    this.context.model.dirty = false;
  }
}

/** A live widget dies with its kernel. Saved, it would reopen as "model not found". */
function dropLiveWidgets(notebook) {
  for (const cell of notebook.cells ?? []) {
    for (const output of cell.outputs ?? []) {
      delete output.data?.[WIDGET_VIEW];
    }
  }
}

function showState(words) {
  document.getElementById("course-saved").textContent = words;
}
