// Sets a line of text in the browser's fonts, for the engine to blend into its picture.

let pen: OffscreenCanvasRenderingContext2D | null | undefined;

/** Returns how much ink each pixel of the line has, row by row. */
export function typeset(text: string, size: number, isMonospaced: boolean, rows: number, baseline: number): Uint8Array {
  const font = `${size}px ${isMonospaced ? "ui-monospace, monospace" : "system-ui, sans-serif"}`;
  pen ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!pen) return new Uint8Array();
  pen.font = font;
  const width = Math.ceil(pen.measureText(text).width);
  if (width === 0) return new Uint8Array();
  // A new size clears the canvas, and forgets its font.
  pen.canvas.width = width;
  pen.canvas.height = rows;
  pen.font = font;
  pen.fillText(text, 0, baseline);
  const { data } = pen.getImageData(0, 0, width, rows);
  return new Uint8Array(width * rows).map((_, index) => data[4 * index + 3] ?? 0);
}
