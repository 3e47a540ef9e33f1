// Keyboard handling for a whole panel.

// JupyterLab reads keys as commands: an arrow leaves the cell and X cuts it. Inside a widget they
// belong to the control that has the focus. Shift+Enter and Ctrl+S still get through.
function handleKey(event) {
  if (event.key === "Escape") {
    event.target.blur();
    event.currentTarget.closest(".jp-Cell")?.focus({ preventScroll: true });
    return;
  }
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  const runsTheCell = event.shiftKey && event.key === "Enter";
  if (!isShortcut && !runsTheCell) event.stopPropagation();
}

function render({ el }) {
  // `el` is not in its panel yet. A ResizeObserver tells us once it is on the page.
  const observer = new ResizeObserver(() => {
    const panel = el.closest(".pn-panel");
    if (!panel) return;
    panel.addEventListener("keydown", handleKey);
  });
  observer.observe(el);
  return () => observer.disconnect();
}

export default { render };
