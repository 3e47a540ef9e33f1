// A cell that only draws, or is slow, is not run with the others. It shows its stored output.

/** No other cell depends on either kind. */
export function keepsItsOutput(cell) {
  const tags = cell.model.getMetadata("tags") ?? [];
  return cell.model.type === "code" && (tags.includes("figure") || tags.includes("slow"));
}

/** Label the output as stored until the cell is run. If the cell fails, its pictures come back. */
export function labelStoredOutput(cell) {
  const { outputs } = cell.model;
  const pictures = outputs.toJSON().filter((output) => output.data?.["image/png"]);
  cell.addClass("course-stored");
  outputs.changed.connect((_, { type, newValues }) => {
    cell.removeClass("course-stored");
    if (type !== "add" || newValues[0].type !== "error") return;
    queueMicrotask(() => {
      for (const picture of pictures) outputs.add(picture);
      cell.toggleClass("course-stored", pictures.length > 0);
    });
  });
}

// On a phone, a wide picture scrolls sideways. lesson.css says so above any that is cut off.
const pictureSizes = new ResizeObserver((changes) => {
  for (const { parentElement: box } of changes.map((change) => change.target)) {
    box?.classList.toggle("course-wide", box.scrollWidth > box.clientWidth + 1);
  }
});

/** Jupyter stores a picture's description, but does not give it to a screen reader. */
export function describePictures(cell) {
  for (const [index, { node }] of cell.outputArea?.widgets.entries() ?? []) {
    const image = node.querySelector(".jp-RenderedImage > img");
    if (!image) continue;
    image.alt = cell.model.outputs.get(index).metadata["image/png"]?.alt ?? "";
    pictureSizes.observe(image);
  }
}
