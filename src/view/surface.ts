export type Surface = CanvasRenderingContext2D;

export function createSurface(width: number, height: number, alpha: boolean): Surface {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { alpha })!;
}

/** Gives a canvas's memory back now. Safari counts it against the page until the canvas is collected. */
export function release({ canvas }: Surface): void {
  canvas.width = canvas.height = 0;
}

/** Paints one pixel in a colour written as #rrggbb. */
export function plot({ data, width }: ImageData, x: number, y: number, colour: string): void {
  const rgb = Number.parseInt(colour.slice(1), 16);
  const at = (y * width + x) * 4;
  data[at] = rgb >> 16;
  data[at + 1] = (rgb >> 8) & 255;
  data[at + 2] = rgb & 255;
  data[at + 3] = 255;
}
