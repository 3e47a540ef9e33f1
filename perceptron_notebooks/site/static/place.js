// A lesson opens at the cell that was at the top when the learner left it.

import { part } from "./bar.js";

export class Place {
  /** @param {any} panel Jupyter's view of the notebook */
  constructor(panel) {
    this.notebook = panel.content;
    this.key = `perceptron-place ${location.pathname} ${panel.context.path}`;
    this.holding = new AbortController();
    const cell = Math.min(Number(localStorage.getItem(this.key)), this.notebook.widgets.length - 1);
    this.holder = new ResizeObserver(() => this.notebook.scrollToItem(cell, "start", 0));
    if (cell > 0) this.holder.observe(this.notebook.viewportNode);
    panel.disposed.connect(() => this.letGo());
    // Jupyter adds the cells to the page a few at a time. Once this one is there, the learner leads.
    const takeOver = () => {
      if (this.notebook.widgets[cell]?.node.isConnected) this.letGo();
    };
    for (const input of ["wheel", "pointerdown", "keydown"]) {
      addEventListener(input, takeOver, { capture: true, signal: this.holding.signal });
    }
  }

  /** Until this, the page returns to that cell whenever an output above it changes its size. */
  letGo() {
    this.holder.disconnect();
    this.holding.abort();
  }

  note() {
    const top = part("bar").offsetHeight + 40;
    const isInView = ({ node }) => node.getBoundingClientRect().bottom > top;
    localStorage.setItem(this.key, this.notebook.widgets.findIndex(isInView));
  }
}
