// Reports taps and drags on the plane to Python, in the data's units. Python decides what they mean.
import { add, clamp, distance, isDoubleClick } from "./dom.js";

/** @import { Model } from "./dom.js" */
/** @import { Figure } from "./figure.js" */

const KEYS = "Arrows move the cross, Enter clicks, Shift+arrows drag, N finds the next point.";
const ARROWS = { ArrowLeft: [-8, 0], ArrowRight: [8, 0], ArrowUp: [0, -8], ArrowDown: [0, 8] };
// How many pixels a press may slip and still be a tap. A tap does nothing to the line.
const SLIP = { points: 10, line: 3 };

/** @type {(figure: Figure, model: Model) => void} */
export function reportGestures(figure, model) {
  const target = model.get("listens");
  if (!target) return;
  figure.element.classList.add(`pn-edit-${target}`);
  const reporter = new Reporter(figure, model);
  followPointer(figure, reporter, SLIP[target]);
  if (target === "points") followKeyboard(figure, reporter); // the line has its sliders
}

// Sends gestures. While Python is busy with one move of a drag, only the newest waits its turn.
class Reporter {
  /** @type {{ origin: number[], onArrow: boolean, moved: boolean } | null} */
  press = null;
  /** @type {number[] | null} */
  waiting = null;
  unanswered = 0;

  /** @param {Figure} figure @param {Model} model */
  constructor(figure, model) {
    this.figure = figure;
    this.model = model;
    model.on("msg:custom", () => {
      this.unanswered = Math.max(0, this.unanswered - 1);
      if (this.waiting && this.unanswered === 0) this.send("drag", this.waiting);
    });
  }

  /** @param {number[]} origin */
  begin(origin, onArrow = false) {
    this.press = { origin, onArrow, moved: false };
  }

  /** @param {number[]} place */
  move(place) {
    if (!this.press) return;
    if (this.press.moved && this.unanswered > 0) this.waiting = place;
    else this.send(this.press.moved ? "drag" : "grab", place);
    this.press.moved = true;
  }

  end() {
    if (this.waiting) this.send("drag", this.waiting);
    this.press = null;
  }

  /** @param {string} kind @param {number[]} place */
  send(kind, place) {
    if (!this.press) return;
    const [origin, at] = [this.toData(this.press.origin), this.toData(place)];
    this.waiting = null;
    this.unanswered += 1;
    this.model.send({ gesture: { kind, origin, at, on_arrow: this.press.onArrow } });
  }

  /** @param {number[]} place */
  keptInside([across, down]) {
    const { x, y, width, height } = this.figure.frame;
    return [clamp(across, x, x + width), clamp(down, y, y + height)];
  }

  /** @param {number[]} place */
  toData(place) {
    const [across, down] = this.keptInside(place);
    const { x, y, width, height } = this.figure.frame;
    const [left, right, bottom, top] = this.model.get("box");
    return [left + ((right - left) * (across - x)) / width, top - ((top - bottom) * (down - y)) / height];
  }
}

/** @type {(event: Event, selector: string) => boolean} */
const isOn = (event, selector) => /** @type {Element} */ (event.target).closest(selector) !== null;

/** @type {(figure: Figure, reporter: Reporter, slip: number) => void} */
function followPointer(figure, reporter, slip) {
  const { element } = figure;
  /** @type {PointerEvent | null} The event that began the press under way. */
  let down = null;
  /** @type {PointerEvent | null} */
  let lastTap = null;
  let mayDrag = false;

  /** @param {PointerEvent} event */
  function placeOf({ clientX, clientY }) {
    const toSvg = figure.svg.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toSvg);
    return [x, y];
  }

  function finish() {
    down = null;
    reporter.end();
  }

  // A finger drags only from a handle. From anywhere else, it scrolls the page.
  const holdPage = (event) => isOn(event, ".pn-handle, .pn-tip") && event.preventDefault();
  element.addEventListener("touchstart", holdPage, { passive: false });
  element.addEventListener("pointerdown", (event) => {
    const place = placeOf(event);
    const outside = reporter.keptInside(place).some((value, i) => value !== place[i]);
    if (event.button !== 0 || !event.isPrimary || (outside && !isOn(event, ".pn-tip"))) return;
    down = event;
    mayDrag = event.pointerType === "mouse" || isOn(event, ".pn-handle, .pn-tip");
    reporter.begin(place, isOn(event, ".pn-tip"));
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (!down || !event.isPrimary) return;
    if (!reporter.press?.moved && distance(down, event) <= slip) return;
    if (mayDrag) reporter.move(placeOf(event));
    else finish();
  });
  element.addEventListener("pointerup", () => {
    if (down && reporter.press && !reporter.press.moved) {
      if (!isDoubleClick(lastTap, down)) reporter.send("tap", reporter.press.origin);
      lastTap = down;
    }
    finish();
  });
  element.addEventListener("pointercancel", finish);
}

/** @type {(figure: Figure, reporter: Reporter) => void} The keys move a cross, as a pointer. */
function followKeyboard(figure, reporter) {
  const { element } = figure;
  element.tabIndex = 0;
  element.setAttribute("role", "application");
  element.setAttribute("aria-label", `The points. ${KEYS}`);
  add(element, "p", { class: "pn-keys" }, KEYS);
  const spoken = add(element, "p", { class: "pn-spoken", role: "status" });
  let place = [0, 0];
  let visitedRow = -1;

  /** @param {number[]} to */
  function moveCross(to) {
    place = reporter.keptInside(to);
    figure.cross.setAttribute("d", `M${place}m-14 0h28m-14 -14v28`);
    spoken.textContent = reporter.toData(place).map((value) => +value.toPrecision(3)).join(", ");
  }

  const toTheMiddle = ({ x, y, width, height }) => moveCross([x + width / 2, y + height / 2]);
  element.addEventListener("focus", () => toTheMiddle(figure.frame), { once: true });
  element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const points = /** @type {NodeListOf<SVGCircleElement>} */ (element.querySelectorAll(".pn-handle *"));
    const dragging = arrow && event.shiftKey;
    if (!dragging) reporter.end();

    if (arrow) {
      if (dragging && !reporter.press) reporter.begin(place);
      moveCross([place[0] + arrow[0], place[1] + arrow[1]]);
      if (dragging) reporter.move(place);
    } else if (event.key.toLowerCase() === "n" && points.length > 0) {
      visitedRow = (visitedRow + 1) % points.length;
      moveCross([points[visitedRow].cx.baseVal.value, points[visitedRow].cy.baseVal.value]);
    } else if ((event.key === "Enter" && !event.shiftKey) || event.key === " ") {
      reporter.begin(place);
      reporter.send("tap", place);
      reporter.end();
    } else {
      return;
    }
    event.preventDefault();
  });
  element.addEventListener("keyup", (event) => {
    if (event.key === "Shift") reporter.end();
  });
}
