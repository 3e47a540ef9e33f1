// Saves the plane as a PNG file with a caption, for use on slides.
const PIXELS_PER_UNIT = 4;
const CAPTION_HEIGHT = 30;
const COPIED_STYLES = ["display", "fill", "stroke", "stroke-width", "stroke-dasharray", "font-family"];

/**
 * The SVG as an image. An image cannot see the page's style sheet, so the styles are copied in.
 * @param {SVGSVGElement} svg
 */
async function imageOf(svg) {
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  const copiedParts = /** @type {NodeListOf<SVGElement>} */ (copy.querySelectorAll("*"));
  svg.querySelectorAll("*").forEach((part, i) => {
    const style = getComputedStyle(part);
    for (const name of COPIED_STYLES) {
      copiedParts[i].style.setProperty(name, style.getPropertyValue(name));
    }
  });
  copy.removeAttribute("style");
  copy.setAttribute("width", `${svg.viewBox.baseVal.width}`);
  copy.setAttribute("height", `${svg.viewBox.baseVal.height}`);
  const image = new Image();
  const source = new XMLSerializer().serializeToString(copy);
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  await image.decode();
  return image;
}

/** @type {(svg: SVGSVGElement, caption: string, fileName: string) => Promise<void>} */
export async function downloadPicture(svg, caption, fileName) {
  const { width, height } = svg.viewBox.baseVal;
  const page = getComputedStyle(svg.closest(".pn-panel") ?? svg);
  const canvas = document.createElement("canvas");
  canvas.width = width * PIXELS_PER_UNIT;
  canvas.height = (height + CAPTION_HEIGHT) * PIXELS_PER_UNIT;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = page.backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
  pen.fillStyle = page.color;
  pen.font = `16px ${page.fontFamily}`;
  pen.textAlign = "center";
  pen.fillText(caption, width / 2, height + 20, width);
  pen.drawImage(await imageOf(svg), 0, 0, width, height);

  const link = document.createElement("a");
  link.href = canvas.toDataURL("image/png");
  link.download = fileName;
  link.click();
}
