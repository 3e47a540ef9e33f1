// The record that the front page's cards show: the last lesson, and each one's exercises.

const KEY = `perceptron-progress:${new URL("..", location.href).pathname}`;

/** @param {any} context Jupyter's handle on an open notebook */
export function recordProgress(context) {
  const signs = [...context.model.cells].map(signOfCheck).filter(Boolean);
  const passed = signs.filter((sign) => sign === "✓").length;
  const { lessons } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
  const record = {
    last: context.path,
    lessons: { ...lessons, [context.path]: { passed, exercises: signs.length } },
  };
  localStorage.setItem(KEY, JSON.stringify(record));
}

/** The sign that starts an exercise's feedback. One that stops with an error has failed. */
function signOfCheck(cell) {
  const code = cell.sharedModel.getSource();
  if (!cell.outputs || code.includes("= checks.")) return ""; // that cell only uses an answer
  const last = cell.outputs.get(cell.outputs.length - 1);
  const sign = String(last?.data["text/plain"]).match(/^[✓✗○]/)?.[0];
  if (sign) cell.setMetadata("exercise", true); // it still counts if its check is deleted
  return sign ?? (cell.getMetadata("exercise") || /^checks\./m.test(code) ? "✗" : "");
}
