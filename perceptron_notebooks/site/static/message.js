// The box at the bottom of the page.

const box = /** @type {HTMLElement} */ (document.getElementById("course-message"));
const [text, bar, choices] = /** @type {HTMLElement[]} */ ([...box.children]);

/**
 * Say what is going on. With no `fraction`, the bar only shows that something is.
 * @param {string} words
 * @param {number} [fraction]
 */
export function showProgress(words, fraction) {
  showMessage(words);
  bar.hidden = false;
  if (fraction === undefined) bar.removeAttribute("value");
  else bar.setAttribute("value", String(fraction));
}

/**
 * @param {string} words
 * @param {Record<string, () => unknown>} buttons each button's label, and what it does
 */
export function showMessage(words, buttons = {}) {
  box.hidden = false;
  bar.hidden = true;
  text.textContent = words;
  choices.replaceChildren(...Object.entries(buttons).map((entry) => makeButton(...entry)));
}

export function hideMessage() {
  box.hidden = true;
}

/**
 * @param {string} label
 * @param {() => unknown} action
 */
export function makeButton(label, action) {
  const button = document.createElement("button");
  button.textContent = label;
  button.onclick = () => action();
  return button;
}
