// A square of pixels to draw on. A stroke inks, or erases with Shift. A click flips one pixel.
// Arrows move between the pixels, and Space or Enter is a click.
import { add, distance, isDoubleClick } from "./shared/dom.js";

const SLIP = 8; // pixels. A click that moves less, perhaps over an edge, is still a click

/** @param {import("./shared/dom.js").Widget} widget */
function render({ model, el }) {
  const [title, side] = [model.get("title"), Math.sqrt(model.get("pixels").length)];
  el.classList.add("pn-pad");
  add(el, "p", {}, title);
  const grid = add(el, "div", { class: "pn-pixels", role: "group", "aria-label": title });
  grid.style.gridTemplateColumns = `repeat(${side}, 1fr)`;
  const buttons = Array.from({ length: side * side }, (_, index) => addPixel(index));
  /** @type {{ last: PointerEvent, toErase: number[], moved: boolean } | null} */
  let stroke = null;
  /** @type {PointerEvent | null} */
  let lastPress = null;

  let begins = false; // whether Python has yet to hear that a new stroke has begun
  let unanswered = 0;

  const beginStroke = () => (begins = true);
  /** @param {number} index */
  const isInked = (index) => buttons[index].ariaPressed === "true";

  /**
   * Jupyter holds back changes to a trait while Python is busy, so a button's click would overtake
   * them. Messages keep their order.
   * @type {(indices: number[], ink: boolean) => void}
   */
  function paint(indices, ink) {
    if (indices.every((index) => isInked(index) === ink)) return;
    for (const index of indices) buttons[index].ariaPressed = `${ink}`;
    model.send({ indices, ink, begins });
    unanswered += 1;
    begins = false;
  }

  /** @type {(from: MouseEvent, to: MouseEvent) => number[]} A fast stroke crosses several. */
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

  /** @param {number} index */
  function addPixel(index) {
    const button = add(grid, "button", {
      "aria-label": `Row ${Math.floor(index / side) + 1}, column ${(index % side) + 1}`,
      tabindex: index === 0 ? 0 : -1,
    });
    button.addEventListener("click", (event) => {
      const fromKeyboard = event.detail === 0;
      if (!fromKeyboard) return;
      beginStroke();
      paint([index], !isInked(index));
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

  el.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    getSelection()?.removeAllRanges(); // or the browser would drag the selected text
    el.setPointerCapture(event.pointerId);
    stroke = { last: event, toErase: [], moved: false };
    if (!isDoubleClick(lastPress, event)) {
      const pressed = pixelsBetween(event, event);
      stroke.toErase = pressed.filter(isInked); // if it is a click
      beginStroke();
      paint(pressed, !event.shiftKey);
    }
    lastPress = event;
  });
  el.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    if (!stroke && event.buttons === 1) {
      // The stroke began outside the grid.
      getSelection()?.removeAllRanges();
      el.setPointerCapture(event.pointerId);
      stroke = { last: event, toErase: [], moved: true };
      beginStroke();
    }
    if (!stroke || (!stroke.moved && distance(stroke.last, event) < SLIP)) return;
    paint(pixelsBetween(stroke.last, event), !event.shiftKey);
    stroke = { last: event, toErase: [], moved: true };
  });
  el.addEventListener("pointerup", () => {
    if (stroke) paint(stroke.toErase, false);
    stroke = null;
  });
  el.addEventListener("pointercancel", () => (stroke = null));

  function draw() {
    if (unanswered > 0) return; // the page is ahead of Python
    buttons.forEach((button, index) => (button.ariaPressed = `${model.get("pixels")[index] > 0}`));
  }
  model.on("msg:custom", () => {
    unanswered = Math.max(0, unanswered - 1);
    draw();
  });
  model.on("change:pixels", draw);
  draw();
}

export default { render };
