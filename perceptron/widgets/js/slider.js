// A slider that moves from stop to stop, and a box for typing. Python reads what is typed.
import { add, save } from "./shared/dom.js";

/** @param {import("./shared/dom.js").Widget} widget */
function render({ model, el }) {
  const name = model.get("description");
  /** @type {number[]} */
  const stops = model.get("stops");
  el.classList.add("pn-slider");
  add(el, "span", { "aria-hidden": true }, name);
  const slider = add(el, "input", {
    type: "range",
    max: stops.length - 1,
    "aria-label": name,
    "aria-valuemin": stops[0],
    "aria-valuemax": stops.at(-1),
  });
  const box = add(el, "input", { type: "text", "aria-label": `${name}, typed`, autocomplete: "off" });

  function draw() {
    const value = model.get("value");
    slider.value = `${stops.findIndex((stop) => stop >= value)}`;
    slider.setAttribute("aria-valuenow", value);
    box.value = `${Number(value.toPrecision(10))}`.replaceAll("-", "−");
    box.style.width = `${Math.max(5, box.value.length) + 1}ch`;
    slider.setAttribute("aria-valuetext", box.value);
    if (document.activeElement === box) box.select();
  }

  /** @param {number | undefined} stop */
  function moveTo(stop) {
    if (stop !== undefined) save(model, "value", stop); // there is none beyond the end
  }

  slider.addEventListener("input", () => moveTo(stops[Number(slider.value)]));
  // A typed value may lie between two stops, and the browser's own arrow keys would skip one.
  slider.addEventListener("keydown", (event) => {
    const value = model.get("value");
    if (event.key === "ArrowRight" || event.key === "ArrowUp") {
      moveTo(stops.find((stop) => stop > value));
    } else if (event.key === "ArrowLeft" || event.key === "ArrowDown") {
      moveTo(stops.findLast((stop) => stop < value));
    } else {
      return;
    }
    event.preventDefault();
  });

  // What is typed replaces the old number.
  box.addEventListener("focus", () => box.select());
  box.addEventListener("mousedown", (event) => {
    event.preventDefault(); // or the click would put a caret in the middle of the number
    box.focus();
    box.select();
  });
  // Shift+Enter would run the cell again, and so lose the value that has just been typed.
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.shiftKey) event.stopPropagation();
  });
  box.addEventListener("change", () => model.send({ typed: box.value }));

  model.on("msg:custom", draw); // Python has taken the text or refused it
  model.on("change:value", draw);
  draw();
}

export default { render };
