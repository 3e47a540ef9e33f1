// The words and the trace table beside the player's picture, in the convention of the run.
import { add, number } from "./dom.js";
// A run that has no `rows` is a plain list of lines, with no examples being visited.
export const MOST_POINTS_TRACED = 8;
export const LONG_ROW = 42; // characters. A longer row of the trace may need two lines.

export function pair(values) {
  return `(${number(values[0])}, ${number(values[1])})`;
}

// A number inside a sum, where a negative one needs brackets.
export function term(value) {
  return value < 0 ? `(${number(value)})` : number(value);
}

export function weightsInWords(weights) {
  return `w = ${pair(weights)}, b = ${number(weights[2])}`;
}

export function isShownRounded(value) {
  return number(value) !== number(value, 12);
}

// A label or a prediction, which Python sends as 0 or 1.
export function labelText(run, zeroOrOne) {
  if (!run.plus_minus) return String(zeroOrOne);
  return zeroOrOne === 1 ? "+1" : "−1";
}

// The number of the line that is in place at this position, and its (w1, w2, b).
export function stateAt(run, position) {
  return run.state[Math.min(position, run.state.length - 1)];
}

export function weightsAt(run, position) {
  const first = 3 * stateAt(run, position);
  return Array.from(run.weights.subarray(first, first + 3));
}

// What happened in the step that leads to this position.
export function stepAt(run, position) {
  const step = {
    updated: stateAt(run, position - 1) !== stateAt(run, position),
    before: weightsAt(run, position - 1),
    after: weightsAt(run, position),
  };
  if (!run.rows) return step;
  step.row = run.rows[position - 1];
  step.x = run.X[step.row];
  step.y = run.y[step.row];
  step.z = run.z[position - 1];
  step.prediction = run.predictions[position - 1];
  step.sign = step.y === 1 ? 1 : -1;
  step.error = step.updated ? step.sign : 0;
  step.isTie = run.tie_is_mistake && step.z === 0;
  return step;
}

// Where we are. How the run ends is told only at its end.
export function headline(run, position) {
  if (run.weights.length === 0 || position === run.state.length) return run.status;
  if (position === 0) return "The start";
  if (!run.rows) return `Step ${position}`;
  const points = run.X.length;
  const visit = ((position - 1) % points) + 1;
  return `Epoch ${Math.ceil(position / points)}, visit ${visit} of ${points}`;
}

// The lines of arithmetic for this position.
export function arithmetic(run, position) {
  if (run.weights.length === 0) return [];
  const weights = weightsInWords(weightsAt(run, position));
  const wrong = `${run.wrong_counts[stateAt(run, position)]} of ${run.X.length} misclassified`;
  if (position === 0) return [weights, wrong, "Press Play or Step to go on."];
  if (position === run.state.length) {
    return [weights, wrong, "Press Play or Step to see how it got here."];
  }

  const step = stepAt(run, position);
  const outcome = `${step.updated ? "Now" : "Still"} ${weights}:\n${wrong}`;
  if (!run.rows) {
    const change = step.after.map((weight, i) => weight - step.before[i]);
    const changed = `Δw = ${pair(change)}, Δb = ${number(change[2])}`;
    return [`Before: ${weightsInWords(step.before)}`, changed, outcome];
  }
  const example = `x = ${pair(step.x)}, y = ${labelText(run, step.y)}`;
  return [example, netInputLine(step), testLine(run, step), updateLine(run, step), outcome];
}

export function netInputLine({ before, x, z }) {
  const [w1, w2, b] = before.map(term);
  const equals = [...before, ...x, z].some(isShownRounded) ? "≈" : "=";
  return `z ${equals} ${w1}×${term(x[0])} + ${w2}×${term(x[1])} + ${b}\n${equals} ${number(z)}`;
}

// The convention's test for a mistake.
export function testLine(run, step) {
  if (run.plus_minus && run.tie_is_mistake) {
    const product = `y·z = ${number(step.sign * step.z)}`;
    return step.updated ? `${product} ≤ 0: a mistake` : `${product} > 0`;
  }
  if (step.isTie) return `A tie counts as a mistake. Error = ${number(step.error)}`;

  const [silent, fires] = run.fires_at_zero ? ["<", "≥"] : ["≤", ">"];
  const comparison = step.prediction === 1 ? fires : silent;
  const prediction = `z ${comparison} 0, so ŷ = ${labelText(run, step.prediction)}`;
  if (run.plus_minus) return step.updated ? `${prediction} ≠ y: a mistake` : `${prediction} = y`;
  return `${prediction}. Error = ${step.y} − ${step.prediction} = ${number(step.error)}`;
}

export function updateLine(run, step) {
  if (!step.updated) return "Right, so nothing changes.";
  const factor = run.eta * step.error;
  const changeOfW = pair(step.x.map((value) => factor * value));
  if (run.plus_minus) {
    const bias = run.learn_bias ? `Δb = η·y = ${number(factor)}` : "b is fixed";
    return `Δw = η·y·x = ${changeOfW}, ${bias}`;
  }
  const bias = run.learn_bias ? `Δb = ${number(factor)}` : "b is fixed";
  return `A mistake: Δw = ${changeOfW}, ${bias}`;
}

// The text under each name of the header, as `cells` in tables.py gives it.
export function traceCells(run, step) {
  const cells = {
    x: pair(step.x),
    y: labelText(run, step.y),
    z: number(step.z),
    ŷ: step.isTie ? "tie" : labelText(run, step.prediction),
    "y·z": number(step.sign * step.z),
    error: number(step.error),
    mistake: step.updated ? "yes" : "no",
    "new w": pair(step.after),
    "new b": number(step.after[2]),
  };
  return run.header.map((name) => cells[name]);
}

// Four rows of the epoch in view, or two long ones, filled in as far as the player has come.
export function fillTrace(table, run, position) {
  table.replaceChildren();
  const points = run.X.length;
  if (!run.rows || points > MOST_POINTS_TRACED) return;
  const header = add(add(table, "thead"), "tr");
  for (const name of run.header) add(header, "th", {}, name);

  const reached = Math.min(position, run.state.length - 1);
  const epochsDone = Math.max(0, Math.ceil(reached / points) - 1);
  const visits = run.X.map((_, i) => {
    const at = epochsDone * points + i + 1;
    return { at, cells: traceCells(run, stepAt(run, at)) };
  });
  const isLong = visits.some(({ cells }) => cells.join("").length > LONG_ROW);
  table.classList.toggle("pn-long", isLong);
  const howMany = isLong ? 2 : 4;
  const first = Math.max(0, reached - epochsDone * points - howMany);

  const body = add(table, "tbody");
  for (const { at, cells } of visits.slice(first, first + howMany)) {
    const row = add(body, "tr", { "aria-current": at === position });
    cells.forEach((text, column) => {
      const isKnown = at <= reached || column < 2; // x and y are known before the visit
      add(row, "td", {}, isKnown ? text : "·");
    });
  }
}
