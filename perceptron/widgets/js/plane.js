// Shows each picture that Python sends.
import { Figure } from "./shared/figure.js";
import { reportGestures } from "./shared/gestures.js";

/** @param {import("./shared/dom.js").Widget} widget */
function render({ model, el }) {
  const figure = new Figure({ model, el });
  const draw = () => figure.show(model.get("picture"));
  el.classList.add("pn-figure");
  model.on("change:picture", draw);
  draw();
  reportGestures(figure, model);
}

export default { render };
