// Sends a file in pieces, because Jupyter drops the connection at a message of 10 MB.
import { add } from "./shared/dom.js";

const PIECE = 2_000_000;

async function send(model, file) {
  const bytes = await file.slice(0, model.get("limit") + 1).arrayBuffer();
  const pieces = Math.max(1, Math.ceil(bytes.byteLength / PIECE));  // an empty file is one piece
  for (let piece = 0; piece < pieces; piece++) {
    const message = { name: file.name, first: piece === 0, last: piece === pieces - 1 };
    model.send(message, undefined, [bytes.slice(piece * PIECE, (piece + 1) * PIECE)]);
  }
}

function render({ model, el }) {
  const input = add(add(el, "label", { class: "pn-upload" }, "your file "), "input", { type: "file" });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    await send(model, file);
    input.value = "";  // so that the same file, once corrected, counts as a change
  });
}

export default { render };
