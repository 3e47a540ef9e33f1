// A cell that only draws is not run with the others, and shows the picture that it came with.

/** The same goes for a slow cell. No other cell depends on either kind. */
export function keepsItsOutput(cell) {
  const tags = cell.model.getMetadata("tags") ?? [];
  return tags.includes("figure") || tags.includes("slow");
}

export function lookAfterFigures(panel) {
  for (const cell of panel.content.widgets) {
    if (cell.model.type === "code" && keepsItsOutput(cell)) keepPictures(cell.model.outputs);
  }
  // The style sheet needs a picture's own width, and Jupyter does not show a stored description.
  const describe = ({ target: image }) => {
    image.style.setProperty("--natural-width", `${image.naturalWidth}px`);
    const cell = panel.content.widgets.find((each) => each.node.contains(image));
    for (const output of cell?.model.outputs?.toJSON() ?? []) {
      image.alt ||= output.metadata?.["image/png"]?.alt ?? "";
    }
  };
  panel.node.addEventListener("load", describe, { capture: true });
}

/**
 * If the cell fails, as it does when matplotlib cannot be downloaded, its picture comes back.
 */
function keepPictures(outputs) {
  const pictures = outputs.toJSON().filter((output) => output.data?.["image/png"]);
  outputs.changed.connect((_, change) => {
    if (change.type === "add" && change.newValues[0].type === "error") {
      queueMicrotask(() => pictures.forEach((picture) => outputs.add(picture)));
    }
  });
}
