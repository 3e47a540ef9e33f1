// Shows the plane. Python has drawn it, and has escaped any text in it.
import { add } from "./dom.js";

export class Figure {
  /** @param {import("./dom.js").Widget} widget */
  constructor({ model, el }) {
    this.element = add(el, "div", { class: "pn-plane" });
    this.marks = document.createElementNS("http://www.w3.org/2000/svg", "g");
    this.cross = document.createElementNS("http://www.w3.org/2000/svg", "path"); // for the keys
    this.cross.classList.add("pn-cross");
    const holder = add(this.element, "div");
    const drawBackdrop = () => {
      const description = this.svg?.getAttribute("aria-label") ?? "";
      holder.innerHTML = model.get("backdrop");
      this.svg.setAttribute("aria-label", description);
      this.svg.prepend(this.marks);
      this.svg.append(this.cross);
    };
    model.on("change:backdrop", drawBackdrop);
    drawBackdrop();
  }

  get svg() {
    return /** @type {SVGSVGElement} */ (this.element.querySelector("svg"));
  }

  /** The square that holds the points. */
  get frame() {
    return /** @type {SVGPathElement} */ (this.svg.querySelector(".pn-frame")).getBBox();
  }

  /** @param {{ marks: string, description: string }} picture */
  show({ marks, description }) {
    this.marks.innerHTML = marks;
    this.svg.setAttribute("aria-label", description);
  }
}
