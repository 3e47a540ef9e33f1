// What all the scripts share.

/**
 * What anywidget gives to a script's `render`. The model holds the Python widget's traits.
 * @typedef {{
 *   get(name: string): any,
 *   set(name: string, value: unknown): void,
 *   save_changes(): void,
 *   on(event: string, listener: () => void): void,
 *   send(message: object): void,
 *   widget_manager?: any,
 * }} Model
 * @typedef {{ model: Model, el: HTMLElement }} Widget
 */

/**
 * Makes an element at the end of `parent`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {Record<string, unknown>} attributes
 */
export function add(parent, tag, attributes = {}, text = "") {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.textContent = text;
  return parent.appendChild(element);
}

/** @type {(model: Model, name: string, value: unknown) => void} Sets a trait, and tells Python. */
export function save(model, name, value) {
  model.set(name, value);
  model.save_changes();
}

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @type {(first: MouseEvent, second: MouseEvent) => number} In pixels on the screen. */
export function distance(first, second) {
  return Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
}

/** @type {(first: MouseEvent | null, second: MouseEvent) => boolean} Or a double tap. */
export function isDoubleClick(first, second) {
  return first !== null && second.timeStamp - first.timeStamp < 500 && distance(first, second) < 8;
}
