// Reports taps and drags on a Drawing to Python, in the data's units. Python decides what they mean.
import { SIDE, LEFT, TOP } from "./drawing.js";
import { add, number, clamp, distance, isDoubleClick } from "./dom.js";
export const KEYS = "Arrows move the cross, Enter clicks, Shift+arrows drag, N finds the next point.";
export const ARROWS = { ArrowLeft: [-8, 0], ArrowRight: [8, 0], ArrowUp: [0, -8], ArrowDown: [0, 8] };
// How many pixels a press may slip and still be a tap. A tap does nothing to the line.
export const SLIP = { points: 10, line: 3 };

export function reportGestures(drawing, model, el) {
  const target = model.get("listens");
  if (!target) return;
  drawing.figure.classList.add(`pn-edit-${target}`);
  const reporter = new Reporter(drawing, model);
  followPointer(drawing, reporter, SLIP[target]);
  if (target === "points") followKeyboard(drawing, reporter, el); // the line has its sliders
}

export function keptInside(place) {
  return place.map((value) => clamp(value, 0, SIDE));
}

// Sends gestures. While Python is busy with one move of a drag, only the newest waits its turn.
export class Reporter {
  constructor(drawing, model) {
    this.drawing = drawing;
    this.model = model;
    this.press = null;
    this.unanswered = 0;
    this.waiting = null;
    model.on("msg:custom", () => {
      this.unanswered = Math.max(0, this.unanswered - 1);
      if (this.waiting && this.unanswered === 0) this.send(this.waiting);
    });
  }

  begin(origin, onArrow = false) {
    this.press = { origin, onArrow, moved: false };
  }

  tap() {
    this.send(this.message("tap", this.press.origin));
  }

  move(place) {
    if (!this.press.moved) this.send(this.message("grab", place));
    else if (this.unanswered > 0) this.waiting = this.message("drag", place);
    else this.send(this.message("drag", place));
    this.press.moved = true;
  }

  end() {
    if (this.waiting) this.send(this.waiting);
    this.press = null;
  }

  message(kind, place) {
    return {
      kind,
      origin: this.drawing.toData(this.press.origin),
      at: this.drawing.toData(keptInside(place)),
      on_arrow: this.press.onArrow,
    };
  }

  send(message) {
    this.waiting = null;
    this.unanswered += 1;
    this.model.send(message);
  }
}

export function followPointer({ svg }, reporter, slip) {
  let down = null; // the event that began the press under way
  let lastTap = null;

  function placeOf(event) {
    const onScreen = new DOMPoint(event.clientX, event.clientY);
    const { x, y } = onScreen.matrixTransform(svg.getScreenCTM().inverse());
    return [x - LEFT, y - TOP];
  }

  function finish() {
    down = null;
    reporter.end();
  }

  svg.addEventListener("pointerdown", (event) => {
    const place = placeOf(event);
    const outside = place.some((value) => value < 0 || value > SIDE);
    if (event.button !== 0 || !event.isPrimary || outside) return;
    down = event;
    reporter.begin(place, event.target.matches(".pn-tip"));
    svg.setPointerCapture(event.pointerId);
  });
  svg.addEventListener("pointermove", (event) => {
    if (!down || !reporter.press || !event.isPrimary) return;
    if (reporter.press.moved || distance(down, event) > slip) reporter.move(placeOf(event));
  });
  svg.addEventListener("pointerup", () => {
    if (down && reporter.press && !reporter.press.moved) {
      if (!isDoubleClick(lastTap, down)) reporter.tap();
      lastTap = down;
    }
    finish();
  });
  svg.addEventListener("pointercancel", finish);
}

// The keys move a cross, which stands in for the pointer.
export function followKeyboard(drawing, reporter, el) {
  const { figure } = drawing;
  figure.tabIndex = 0;
  figure.setAttribute("role", "application");
  figure.setAttribute("aria-label", `The points. ${KEYS}`);
  add(el, "p", { class: "pn-keys" }, KEYS);
  const spoken = add(figure, "p", { class: "pn-spoken", role: "status" });
  const cross = add(drawing.inside, "path", { class: "pn-cross", d: "M-14 0H14M0 -14V14" });
  let place = [SIDE / 2, SIDE / 2];
  let visitedRow = -1;
  cross.setAttribute("transform", `translate(${place})`);

  figure.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const points = drawing.scene.X;
    const dragging = arrow && event.shiftKey;
    if (!dragging) reporter.end();

    if (arrow) {
      if (dragging && !reporter.press) reporter.begin(place);
      place = keptInside([place[0] + arrow[0], place[1] + arrow[1]]);
      if (dragging) reporter.move(place);
    } else if (event.key.toLowerCase() === "n" && points.length > 0) {
      visitedRow = (visitedRow + 1) % points.length;
      place = drawing.toScreen(points[visitedRow]);
    } else if ((event.key === "Enter" && !event.shiftKey) || event.key === " ") {
      reporter.begin(place);
      reporter.tap();
      reporter.end();
    } else {
      return;
    }
    event.preventDefault();
    cross.setAttribute("transform", `translate(${place})`);
    const [x1, x2] = drawing.toData(place);
    spoken.textContent = `${number(x1, 3)}, ${number(x2, 3)}`;
  });
  figure.addEventListener("keyup", (event) => {
    if (event.key === "Shift") reporter.end();
  });
}
