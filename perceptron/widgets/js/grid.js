// A square of pixels to draw on. Arrows move between them, and Space or Enter flips one.
import { add, distance, isDoubleClick } from "./shared/dom.js";
function render({ model, el }) {
  const side = Math.sqrt(model.get("pixels").length);
  const grid = add(el, "div", { class: "pn-pixels", role: "group", "aria-label": "Your drawing" });
  grid.style.gridTemplateColumns = `repeat(${side}, 1fr)`;
  const buttons = model.get("pixels").map((_, index) => addPixel(index));
  let ink = 1; // what the stroke paints: a stroke that starts on ink erases
  let lastPress = null;
  let lastMove = null; // null when no stroke is under way

  function beginStroke(index) {
    ink = model.get("pixels")[index] ? 0 : 1;
    model.set("strokes", model.get("strokes") + 1);
  }

  function paint(indices) {
    const pixels = [...model.get("pixels")];
    for (const index of indices) pixels[index] = ink;
    model.set("pixels", pixels);
    model.save_changes();
  }

  // The pixels on the way from one pointer event to the next. A fast stroke crosses several.
  function pixelsBetween(from, to) {
    const frame = grid.getBoundingClientRect();
    const samples = Math.max(1, Math.ceil(distance(from, to) / 4));
    const indices = [];
    for (let sample = 0; sample <= samples; sample++) {
      const x = from.clientX + ((to.clientX - from.clientX) * sample) / samples;
      const y = from.clientY + ((to.clientY - from.clientY) * sample) / samples;
      const column = Math.floor((side * (x - frame.left)) / frame.width);
      const row = Math.floor((side * (y - frame.top)) / frame.height);
      if (column >= 0 && column < side && row >= 0 && row < side) indices.push(row * side + column);
    }
    return indices;
  }

  function addPixel(index) {
    const button = add(grid, "button", {
      "aria-label": `Row ${Math.floor(index / side) + 1}, column ${(index % side) + 1}`,
      tabindex: index === 0 ? 0 : -1,
    });
    button.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      grid.setPointerCapture(event.pointerId);
      if (!isDoubleClick(lastPress, event)) beginStroke(index);
      lastPress = event;
      lastMove = event;
      paint([index]);
    });
    button.addEventListener("click", (event) => {
      const fromKeyboard = event.detail === 0;
      if (!fromKeyboard) return;
      beginStroke(index);
      paint([index]);
    });
    button.addEventListener("keydown", (event) => {
      const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side }[event.key];
      if (!move) return;
      event.preventDefault();
      const next = buttons[index + move] ?? button;
      for (const other of buttons) other.tabIndex = other === next ? 0 : -1;
      next.focus();
    });
    return button;
  }

  grid.addEventListener("pointermove", (event) => {
    if (lastMove === null) return;
    // A click that slips a little, perhaps over an edge, is still a click on one pixel.
    if (lastMove === lastPress && distance(lastPress, event) < 8) return;
    paint(pixelsBetween(lastMove, event));
    lastMove = event;
  });
  for (const ending of ["pointerup", "pointercancel"]) {
    grid.addEventListener(ending, () => {
      lastMove = null;
    });
  }

  function draw() {
    const pixels = model.get("pixels");
    buttons.forEach((button, index) => button.setAttribute("aria-pressed", pixels[index] > 0));
  }
  model.on("change:pixels", draw);
  draw();
}

export default { render };
