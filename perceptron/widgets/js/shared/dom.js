// What all the scripts share. Text enters the page only through textContent, so it stays text.

// Makes an HTML or SVG element at the end of `parent`.
export function add(parent, tag, attributes = {}, text = "") {
  const isSvg = tag === "svg" || parent instanceof SVGElement;
  const element = isSvg
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

// The same text as `number` in formatting.py gives for a finite value.
export function number(value, digits = 4) {
  if (value === 0) return "0";
  const size = Math.abs(value);
  let text;
  if (size >= 1e-6 && size < 1e15) {
    const wholeDigits = String(Math.trunc(size)).length;
    text = String(Number(value.toPrecision(Math.max(digits, wholeDigits))));
  } else {
    text = value.toExponential(digits - 1).replace(/\.?0*e\+?/, "e"); // 2.500e+20 becomes 2.5e20
  }
  return text.replaceAll("-", "−");
}

export function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}

// How far apart two pointer events are, in pixels on the screen.
export function distance(first, second) {
  return Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
}

// Whether two presses make a double click or a double tap.
export function isDoubleClick(first, second) {
  return first !== null && second.timeStamp - first.timeStamp < 500 && distance(first, second) < 8;
}
