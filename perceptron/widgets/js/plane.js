// Shows each picture that Python sends.
import { reportGestures } from "./shared/gestures.js";
import { Drawing } from "./shared/drawing.js";
function render({ model, el }) {
  const drawing = new Drawing(el);

  function draw() {
    const picture = model.get("picture");
    drawing.setScene(picture);
    drawing.show({
      lines: picture.lines,
      description: picture.description,
      isWrong: (row) => picture.wrong[row] === true,
    });
  }

  model.on("change:picture", draw);
  draw();
  reportGestures(drawing, model, el);
}

export default { render };
