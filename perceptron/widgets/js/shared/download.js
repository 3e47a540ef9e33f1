// Saves a Drawing as a PNG file, with its legend and a caption, for use on slides.
import { SIDE, LEFT, WIDTH, HEIGHT } from "./drawing.js";
export const PIXELS_PER_UNIT = 4;
export const LINE_HEIGHT = 24;
export const COPIED_STYLES = [
  "display",
  "opacity",
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "font-family",
  "font-size",
  "text-anchor",
];

// The SVG as an image. An image cannot see the page's style sheet, so the styles are copied in.
export async function imageOf(svg) {
  const copy = svg.cloneNode(true);
  const copiedParts = copy.querySelectorAll("*");
  svg.querySelectorAll("*").forEach((part, i) => {
    const style = getComputedStyle(part);
    for (const name of COPIED_STYLES) {
      copiedParts[i].style.setProperty(name, style.getPropertyValue(name));
    }
  });
  copy.setAttribute("width", WIDTH * PIXELS_PER_UNIT);
  copy.setAttribute("height", HEIGHT * PIXELS_PER_UNIT);
  const image = new Image();
  const source = new XMLSerializer().serializeToString(copy);
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  await image.decode();
  return image;
}

export async function downloadPicture(drawing, caption, fileName) {
  const page = getComputedStyle(drawing.figure.closest(".pn-panel"));
  const canvas = document.createElement("canvas");
  canvas.width = WIDTH * PIXELS_PER_UNIT;
  canvas.height = (HEIGHT + 3.5 * LINE_HEIGHT) * PIXELS_PER_UNIT;
  const pen = canvas.getContext("2d");
  pen.fillStyle = page.backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
  pen.font = `16px ${page.fontFamily}`;

  // The legend goes in two rows of two, under the picture, and the caption under that.
  [...drawing.legend.children].forEach((entry, i) => {
    const [symbol, name] = entry.childNodes;
    const x = LEFT + (i % 2) * (SIDE / 2);
    const y = HEIGHT + (1 + Math.floor(i / 2)) * LINE_HEIGHT;
    pen.fillStyle = getComputedStyle(symbol).color;
    pen.fillText(symbol.textContent, x, y);
    pen.fillStyle = page.color;
    pen.fillText(name.textContent, x + 18, y, SIDE / 2 - 22);
  });
  pen.fillText(caption, LEFT, HEIGHT + 3 * LINE_HEIGHT, SIDE);
  pen.drawImage(await imageOf(drawing.svg), 0, 0, WIDTH, HEIGHT);

  const link = document.createElement("a");
  link.href = canvas.toDataURL("image/png");
  link.download = fileName;
  link.click();
}
