// Plays a run that Python has already made. Python hears the position only when play stops.
import { downloadPicture } from "./shared/download.js";
import { drawBars } from "./shared/bars.js";
import { weightsInWords, stateAt, weightsAt, stepAt, headline, arithmetic, fillTrace } from "./shared/commentary.js";
import { reportGestures } from "./shared/gestures.js";
import { Drawing } from "./shared/drawing.js";
import { add, clamp } from "./shared/dom.js";
// Position 0 is the start, 1 to n are the steps, and n + 1 is the end.
const STEPS_PER_SECOND = { slow: 1, medium: 6, fast: 60 };
const HALF_A_FRAME = 8; // milliseconds
const ARRAY_TYPES = {
  weights: Float64Array,
  z: Float64Array,
  state: Uint16Array,
  rows: Uint16Array,
  predictions: Uint16Array,
  wrong_counts: Uint16Array,
};

// Python sends the long lists as bytes.
function unpack(picture) {
  const run = { ...picture };
  for (const [name, ArrayType] of Object.entries(ARRAY_TYPES)) {
    if (!picture[name]) continue;
    const { buffer, byteOffset, byteLength } = picture[name];
    run[name] = new ArrayType(buffer.slice(byteOffset, byteOffset + byteLength));
  }
  return run;
}

// For each line, `wrong` has a bit for each point, eight to a byte.
function isMisclassified(run, position, row) {
  if (run.weights.length === 0) return false;
  const bytesPerLine = Math.ceil(run.X.length / 8);
  const byte = run.wrong.getUint8(stateAt(run, position) * bytesPerLine + Math.floor(row / 8));
  return (byte & (0b10000000 >> (row % 8))) !== 0;
}

class Player {
  constructor(model, el) {
    this.model = model;
    this.el = el;
    this.timer = null; // null unless it is playing
    el.classList.add("pn-player");
    this.drawing = new Drawing(el);

    const side = add(el, "div", { class: "pn-side" });
    this.words = add(side, "div", { class: "pn-words" });
    this.status = add(this.words, "p", { class: "pn-status", role: "status" });
    this.note = add(this.words, "p", { class: "pn-note" });
    this.sums = add(this.words, "div", { class: "pn-sums" });
    this.trace = add(add(side, "div", { class: "pn-trace" }), "table");
    this.bars = add(side, "div", { class: "pn-bars" });
    this.addControls(add(el, "div", { class: "pn-transport" }));
  }

  get end() {
    return this.run.state.length;
  }

  addControls(row) {
    function addButton(name, action) {
      const button = add(row, "button", { class: "jupyter-button" }, name);
      button.addEventListener("click", action);
      return button;
    }
    this.playButton = addButton("Play", () => this.playOrPause());
    addButton("Back", () => this.goTo(this.position - 1));
    addButton("Step", () => this.goTo(this.position === this.end ? 0 : this.position + 1));
    addButton("Next mistake", () => this.goToNextMistake());

    this.scrubber = add(row, "input", { type: "range", min: 0, "aria-label": "Place in the run" });
    this.scrubber.addEventListener("input", () => this.goTo(Number(this.scrubber.value)));

    this.speed = add(row, "select", { "aria-label": "Speed of play" });
    for (const name of Object.keys(STEPS_PER_SECOND)) add(this.speed, "option", {}, name);
    this.speed.addEventListener("change", () => {
      this.speedWasChosen = true;
    });
    addButton("Save picture", () => this.savePicture());
  }

  // Takes the run that Python has sent.
  load() {
    this.stop();
    this.run = unpack(this.model.get("picture"));
    this.position = clamp(this.model.get("position"), 0, this.end);
    const manyVisits = this.run.rows && this.run.X.length > 8;
    if (!this.speedWasChosen) this.speed.value = manyVisits ? "fast" : "slow";
    this.drawing.setScene(this.run);
    this.draw();
  }

  // Goes to a position that Python has set.
  followPython() {
    if (this.model.get("position") === this.position) return;
    this.position = clamp(this.model.get("position"), 0, this.end);
    this.draw();
  }

  draw() {
    const { run, position } = this;
    const title = headline(run, position);
    const sums = arithmetic(run, position);
    const step = position > 0 && position < this.end ? stepAt(run, position) : {};
    const lines = {};
    if (step.updated) lines.old = step.before;
    if (run.weights.length > 0) lines.main = weightsAt(run, position);
    this.drawing.show({
      lines,
      current: step.row,
      description: [`${run.X.length} points`, title, ...sums].join(". "),
      isWrong: (row) => isMisclassified(run, position, row),
    });

    // A screen reader reads out each step, but cannot keep up with play.
    const live = this.timer === null ? "polite" : "off";
    this.status.setAttribute("aria-live", live);
    this.sums.setAttribute("aria-live", live);
    if (this.status.textContent !== title) this.status.textContent = title;
    this.note.textContent = position === this.end ? run.note : "";
    fillTrace(this.trace, run, position);
    this.sums.replaceChildren();
    this.words.classList.toggle("pn-roomy", this.trace.rows.length === 0);
    for (const line of sums) add(this.sums, "p", {}, line);
    drawBars(this.bars, run, position);

    this.scrubber.max = this.end;
    this.scrubber.value = position;
    this.scrubber.setAttribute("aria-valuetext", title);
  }

  goTo(position) {
    this.stop();
    this.position = clamp(position, 0, this.end);
    this.draw();
    this.model.set("position", this.position);
    this.model.save_changes();
  }

  goToNextMistake() {
    const { state } = this.run;
    let position = this.position === this.end ? 1 : this.position + 1;
    while (position < this.end && state[position] === state[position - 1]) position += 1;
    this.goTo(position);
  }

  playOrPause() {
    if (this.timer !== null) {
      this.goTo(this.position);
      return;
    }
    if (this.position === this.end) this.position = 0;
    this.nextStepDue = performance.now() + this.millisecondsPerStep();
    this.timer = requestAnimationFrame((now) => this.playFrame(now));
    this.playButton.textContent = "Pause";
    this.draw();
  }

  playFrame(now) {
    if (this.position === this.end || !this.el.isConnected) {
      this.goTo(this.position);
      return;
    }
    this.timer = requestAnimationFrame((later) => this.playFrame(later));
    if (now < this.nextStepDue - HALF_A_FRAME) return;
    this.nextStepDue = Math.max(now, this.nextStepDue) + this.millisecondsPerStep();
    this.position += 1;
    this.draw();
  }

  millisecondsPerStep() {
    return 1000 / STEPS_PER_SECOND[this.speed.value];
  }

  stop() {
    cancelAnimationFrame(this.timer);
    this.timer = null;
    this.playButton.textContent = "Play";
  }

  savePicture() {
    const { run, position } = this;
    const caption = run.weights.length > 0 ? weightsInWords(weightsAt(run, position)) : "";
    const name = position === this.end ? "end" : `step-${position}`;
    downloadPicture(this.drawing, caption, `perceptron-${name}.png`);
  }
}

function render({ model, el }) {
  const player = new Player(model, el);
  model.on("change:picture", () => player.load());
  model.on("change:position", () => player.followPython());
  player.load();
  reportGestures(player.drawing, model, el);
  return () => player.stop();
}

export default { render };
