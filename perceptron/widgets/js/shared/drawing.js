// Draws the plane: its axes, the points, the lines and the legend.
import { add, number, clamp } from "./dom.js";
export const SIDE = 320; // of the square that holds the points, in the SVG's units
export const LEFT = 62; // the margins around that square
export const TOP = 8;
export const WIDTH = LEFT + SIDE + 16;
export const HEIGHT = TOP + SIDE + 44;

// About five round numbers from low to high.
export function ticks(low, high) {
  const roughGap = (high - low) / 5;
  const power = 10 ** Math.floor(Math.log10(roughGap));
  const gap = power * [1, 2, 5, 10].find((times) => times * power >= roughGap);
  const first = Math.ceil(low / gap);
  const count = Math.floor(high / gap) - first + 1;
  return Array.from({ length: count }, (_, i) => (first + i) * gap);
}

export function pointRadius(howMany) {
  if (howMany <= 8) return 10;
  return howMany <= 120 ? 5.5 : 4;
}

export class Drawing {
  constructor(parent) {
    this.figure = add(parent, "div", { class: "pn-plane" });
    this.svg = add(this.figure, "svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" });
    this.axes = add(this.svg, "g");
    this.inside = add(this.svg, "svg", { x: LEFT, y: TOP, width: SIDE, height: SIDE });
    this.lines = add(this.inside, "g");
    this.points = add(this.inside, "g");
    this.marks = add(this.inside, "g");
    this.legend = add(this.figure, "p", { class: "pn-legend" });
  }

  toScreen([x1, x2]) {
    const [left, right, bottom, top] = this.scene.box;
    return [(SIDE * (x1 - left)) / (right - left), (SIDE * (top - x2)) / (top - bottom)];
  }

  toData([across, down]) {
    const [left, right, bottom, top] = this.scene.box;
    return [left + ((right - left) * across) / SIDE, top - ((top - bottom) * down) / SIDE];
  }

  // Draws what stays the same while the line moves, unless it is there already.
  setScene(scene) {
    this.scene = scene;
    const summary = JSON.stringify([scene.X, scene.y, scene.box, scene.axes, scene.classes]);
    if (summary === this.summary) return;
    this.summary = summary;
    this.drawAxes();
    this.drawPoints();
    this.drawLegend();
  }

  // `lines` has (w1, w2, b) for each look. `current` is the row of the point being visited.
  show({ lines, isWrong, description, current }) {
    this.lines.replaceChildren();
    this.marks.replaceChildren();
    for (const [look, line] of Object.entries(lines)) this.drawLine(look, line);
    this.circles.forEach((circle, row) => circle.classList.toggle("pn-wrong", isWrong(row)));
    if (current !== undefined) {
      const [x, y] = this.toScreen(this.scene.X[current]);
      const half = 1.4 * this.radius + 8;
      const square = { x: x - half, y: y - half, width: 2 * half, height: 2 * half };
      add(this.marks, "rect", { class: "pn-current", ...square });
    }
    this.svg.setAttribute("aria-label", description);
  }

  drawAxes() {
    const [left, right, bottom, top] = this.scene.box;
    const axes = this.axes;
    axes.replaceChildren();
    for (const value of ticks(left, right)) {
      const x = LEFT + this.toScreen([value, 0])[0];
      add(axes, "path", { class: value === 0 ? "pn-axis" : "pn-grid", d: `M${x} ${TOP}v${SIDE}` });
      add(axes, "text", { class: "pn-tick", x, y: TOP + SIDE + 19 }, number(value, 12));
    }
    for (const value of ticks(bottom, top)) {
      const y = TOP + this.toScreen([0, value])[1];
      add(axes, "path", { class: value === 0 ? "pn-axis" : "pn-grid", d: `M${LEFT} ${y}h${SIDE}` });
      add(axes, "text", { class: "pn-tick pn-end", x: LEFT - 5, y: y + 5 }, number(value, 12));
    }
    add(axes, "rect", { class: "pn-axis", x: LEFT, y: TOP, width: SIDE, height: SIDE });
    const [across, up] = this.scene.axes;
    add(axes, "text", { x: LEFT + SIDE / 2, y: TOP + SIDE + 38 }, across);
    add(axes, "text", { transform: `translate(14 ${TOP + SIDE / 2}) rotate(-90)` }, up);
  }

  // Every point gets a circle round it, which shows only while the point is misclassified.
  drawPoints() {
    const r = pointRadius(this.scene.X.length);
    const triangle = `M0 ${-1.3 * r}L${1.15 * r} ${0.8 * r}H${-1.15 * r}Z`;
    const circle = { class: "pn-circle", r: 1.4 * r + 2, "stroke-width": Math.min(2, r / 4) };
    this.radius = r;
    this.points.replaceChildren();
    this.circles = this.scene.X.map((x, row) => {
      const point = add(this.points, "g", { transform: `translate(${this.toScreen(x)})` });
      if (this.scene.y[row] === 1) add(point, "path", { class: "pn-one", d: triangle });
      else add(point, "circle", { class: "pn-zero", r });
      return add(point, "circle", circle);
    });
  }

  drawLegend() {
    const entries = [
      ["●", "pn-zero", this.scene.classes[0]],
      ["▲", "pn-one", this.scene.classes[1]],
      ["◯", "", "misclassified"],
      ["■", "pn-swatch", "fires"],
    ];
    this.legend.replaceChildren();
    for (const [symbol, look, name] of entries) {
      const entry = add(this.legend, "span");
      add(entry, "span", { class: look, "aria-hidden": true }, symbol);
      entry.append(` ${name}`);
    }
  }

  // Each line is the same upright shape, turned to face its w and moved to where z is 0.
  drawLine(look, [w1, w2, b]) {
    // How fast z grows on the screen, and what it is in the middle.
    const [left, right, bottom, top] = this.scene.box;
    const growthAcross = (w1 * (right - left)) / SIDE;
    const growthDown = (-w2 * (top - bottom)) / SIDE;
    const growth = Math.hypot(growthAcross, growthDown);
    const [x1, x2] = this.toData([SIDE / 2, SIDE / 2]);
    const z = w1 * x1 + w2 * x2 + b;

    let offset; // from the middle to the line, in the direction of w
    if (growth > 0) {
      offset = clamp(-z / growth, -SIDE, SIDE);
    } else {
      // With w = 0 the neuron fires everywhere or nowhere, so put the line beyond an edge.
      const zeroFires = this.scene.fires_at_zero && !this.scene.tie_is_mistake;
      offset = z > 0 || (z === 0 && zeroFires) ? -SIDE : SIDE;
    }
    const angle = Math.atan2(growthDown, growthAcross);
    const degrees = (angle * 180) / Math.PI;
    const transform = `translate(${SIDE / 2} ${SIDE / 2}) rotate(${degrees}) translate(${offset})`;

    const isMain = look === "main";
    const group = add(this.lines, "g", { class: `pn-${look}`, transform });
    if (isMain) add(group, "path", { class: "pn-fires", d: "M0 -999h999v1998h-999Z" });
    add(group, "path", { class: "pn-line", d: "M0 -999V999" });
    if (this.scene.arrow && this.scene.square && growth > 0) {
      add(group, "path", { class: "pn-arrow", d: "M0 0H52m-11 -7l11 7l-11 7" });
      if (isMain) {
        add(group, "text", { transform: `translate(22 -14) rotate(${-degrees})`, y: 5 }, "w");
        add(group, "circle", { class: "pn-tip", cx: 50, r: 22 });
      }
    }

    const farthestCorner = (SIDE / 2) * (Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle)));
    if (isMain && Math.abs(offset) >= farthestCorner) {
      const why = growth > 0 ? "the line is off the picture" : "no line: w = 0";
      add(this.marks, "text", { x: SIDE / 2, y: 24 }, why);
    }
  }
}
