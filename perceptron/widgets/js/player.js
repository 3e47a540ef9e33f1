// Shows the frames that Python makes, and asks for them before they are needed.
// Position 0 is the start, 1 to n are the steps, and n + 1 is the end.
import { add, clamp, save } from "./shared/dom.js";
import { downloadPicture } from "./shared/download.js";
import { Figure } from "./shared/figure.js";
import { reportGestures } from "./shared/gestures.js";

/** @import { Widget } from "./shared/dom.js" */
/**
 * @typedef {Record<"marks" | "headline" | "note" | "sums" | "charts" | "weights", string>
 *   & { nextMistake: number }} Frame
 */

const STEPS_PER_SECOND = { slow: 1, medium: 6, fast: 60 };
const HALF_A_FRAME = 8; // milliseconds
const FRAMES_AHEAD = 130; // a gate's longest run, so that it plays on while Python is busy
const SETTLED = 600; // milliseconds without a new run, after which its frames are worth fetching

class Player {
  /** @type {Record<number, Frame>} */
  frames = {};
  position = 0;
  end = 0;
  asking = false;
  playing = false;
  settling = 0;
  animation = 0;

  /** @param {Widget} widget */
  constructor({ model, el }) {
    this.model = model;
    el.classList.add("pn-player");
    const row = add(el, "div", { class: "pn-transport" });
    /** @type {(name: string, action: () => void) => HTMLElement} */
    const addButton = (name, action) =>
      Object.assign(add(row, "button", { class: "jupyter-button" }, name), { onclick: action });
    this.playButton = addButton("Play", () => (this.playing ? this.goTo(this.position) : this.play()));
    addButton("Back", () => this.goTo(this.position - 1));
    addButton("Step", () => this.goTo(this.after(1)));
    addButton("Next mistake", () => this.goTo(this.frames[this.position]?.nextMistake ?? this.position));
    this.scrubber = add(row, "input", { type: "range", min: 0, "aria-label": "Place in the run" });
    this.scrubber.oninput = () => this.goTo(Number(this.scrubber.value));
    this.speed = add(row, "select", { "aria-label": "Speed of play" });
    for (const name of Object.keys(STEPS_PER_SECOND)) add(this.speed, "option", {}, name);
    this.speed.onchange = () => save(model, "speed", this.speed.value);
    addButton("Save picture", () => this.savePicture());

    this.figure = new Figure({ model, el });
    const side = add(el, "div", { class: "pn-side" });
    this.words = add(side, "div", { class: "pn-words" });
    this.status = add(this.words, "p", { class: "pn-status" });
    this.note = add(this.words, "p", { class: "pn-note" });
    this.sums = add(this.words, "div", { class: "pn-sums" });
    this.charts = add(side, "div", { class: "pn-charts" });
  }

  /** @param {number} steps After the end comes the start. */
  after(steps) {
    return (this.position + steps) % (this.end + 1);
  }

  /** Takes a new run, or more frames of this one. */
  receive() {
    const { end, speed, frames, more } = this.model.get("picture");
    const isNew = !more || this.end === 0;
    const wasShown = !isNew && this.position in this.frames;
    this.frames = Object.assign(isNew ? {} : this.frames, frames);
    this.asking = false;
    clearTimeout(this.settling);
    if (isNew) {
      this.stop();
      this.end = end;
      this.position = clamp(this.model.get("position"), 0, end);
      this.speed.value = this.model.get("speed") || speed;
    }
    if (!wasShown) this.draw();
    if (isNew) this.settling = window.setTimeout(() => this.fetchAhead(), SETTLED);
    else this.fetchAhead();
  }

  /** Asks for the first frame that is missing, ahead of this position or just behind it. */
  fetchAhead() {
    const ahead = Array.from({ length: FRAMES_AHEAD }, (_, steps) => this.after(steps));
    const behind = [1, 2, 3].map((steps) => Math.max(0, this.position - steps));
    const missing = [...ahead, ...behind].find((position) => !(position in this.frames));
    if (missing === undefined || this.asking) return;
    this.asking = true;
    this.model.send({ frames: missing });
  }

  draw() {
    const frame = this.frames[this.position];
    this.scrubber.max = `${this.end}`;
    this.scrubber.value = `${this.position}`;
    if (!frame) return this.fetchAhead();
    this.scrubber.setAttribute("aria-valuetext", frame.headline);
    // A screen reader reads out each step, but cannot keep up with play.
    this.words.setAttribute("aria-live", this.playing ? "off" : "polite");
    this.status.textContent = frame.headline;
    this.note.textContent = frame.note;
    this.sums.innerHTML = frame.sums;
    this.charts.innerHTML = frame.charts;
    this.figure.show({ marks: frame.marks, description: `The points. ${frame.weights}` });
  }

  /** @param {number} position Python hears of it only when play stops. */
  goTo(position) {
    this.stop();
    this.position = clamp(position, 0, this.end);
    save(this.model, "position", this.position);
    this.draw();
    this.fetchAhead();
  }

  /** Goes to a position that Python has set. */
  followPython() {
    if (this.model.get("position") === this.position) return;
    this.position = clamp(this.model.get("position"), 0, this.end);
    this.draw();
  }

  play() {
    const pause = () => 1000 / STEPS_PER_SECOND[this.speed.value];
    let due = performance.now() + pause();
    /** @param {number} now */
    const tick = (now) => {
      if (this.position === this.end || !this.words.isConnected) return this.goTo(this.position);
      this.animation = requestAnimationFrame(tick);
      this.fetchAhead();
      if (now < due - HALF_A_FRAME || !(this.after(1) in this.frames)) return;
      due = Math.max(now, due) + pause();
      this.position += 1;
      this.draw();
    };
    this.playing = true;
    this.playButton.textContent = "Pause";
    this.position %= this.end;
    this.animation = requestAnimationFrame(tick);
    this.draw();
  }

  stop() {
    cancelAnimationFrame(this.animation);
    clearTimeout(this.settling);
    this.playing = false;
    this.playButton.textContent = "Play";
  }

  savePicture() {
    const name = this.position === this.end ? "end" : `step-${this.position}`;
    const caption = this.frames[this.position]?.weights ?? "";
    downloadPicture(this.figure.svg, caption, `perceptron-${name}.png`);
  }
}

/** @param {Widget} widget */
function render({ model, el }) {
  const player = new Player({ model, el });
  model.on("change:picture", () => player.receive());
  // A new run may come in the same message, and must be taken first.
  model.on("change:position", () => queueMicrotask(() => player.followPython()));
  player.receive();
  reportGestures(player.figure, model);
  return () => player.stop();
}

export default { render };
