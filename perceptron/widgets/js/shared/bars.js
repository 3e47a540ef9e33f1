// The player's chart of mistakes in each epoch, which grows as the run is played.
import { add } from "./dom.js";
// Places are percentages of the chart, so that it can take any size and its text stays the same.
export const MOST_BARS_LABELLED = 15;

// The mistakes in each epoch that has begun, counting only those made up to this position.
export function mistakesSoFar(run, position) {
  const points = run.X.length;
  const reached = Math.min(position, run.state.length - 1);
  const epochsDone = Math.floor(reached / points);
  const counts = run.errors.slice(0, epochsDone);
  if (reached % points > 0) counts.push(run.state[reached] - run.state[epochsDone * points]);
  return counts;
}

export function drawBars(chart, run, position) {
  chart.replaceChildren();
  if (!run.errors) return;
  const counts = mistakesSoFar(run, position);
  const most = run.errors.reduce((a, b) => Math.max(a, b), 1);
  const slots = Math.max(run.errors.length, 6);
  const across = (epochs) => `${(100 * epochs) / slots}%`;
  const down = (count) => `${100 * (1 - count / most)}%`;

  add(chart, "p", {}, "Mistakes in each epoch");
  const description = `Mistakes in each epoch: ${counts.slice(0, 100).join(", ") || "none yet"}`;
  const svg = add(add(chart, "div"), "svg", { role: "img", "aria-label": description });

  // In this inner picture an epoch is 1 wide and a mistake is 1 high.
  const bars = add(svg, "svg", { viewBox: `0 0 ${slots} ${most}`, preserveAspectRatio: "none" });
  bars.setAttribute("aria-hidden", true);
  const outlines = counts.map((count, i) => `M${i + 0.1} ${most}v${-count}h0.8v${count}Z`);
  add(bars, "path", { class: "pn-bar", d: outlines.join("") });
  add(svg, "line", { class: "pn-axis", x1: 0, x2: "100%", y1: "100%", y2: "100%" });

  const few = slots <= MOST_BARS_LABELLED;
  counts.forEach((count, i) => {
    const x = across(i + 0.5);
    if (few) add(svg, "text", { x, y: down(count), dy: "-0.2em" }, count);
    if (few || i === counts.length - 1) add(svg, "text", { x, y: "100%", dy: "1em" }, i + 1);
  });
  if (!few) add(svg, "text", { class: "pn-end", x: -4, dy: "0.4em" }, most);

  const now = across(Math.min(position / run.X.length, run.errors.length));
  add(svg, "line", { class: "pn-current", x1: now, x2: now, y1: 0, y2: "100%" });
}
