import type { Bitmap } from './bitmap.ts';

export type Surface = CanvasRenderingContext2D;

export function createSurface(width: number, height: number, alpha: boolean): Surface {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { alpha })!;
}

export function surfaceOf({ width, height, image }: Bitmap, alpha: boolean): Surface {
  const surface = createSurface(width, height, alpha);
  surface.putImageData(image, 0, 0);
  return surface;
}

/** Gives a canvas's memory back now. Safari counts it against the page until the canvas is collected. */
export function releaseSurface(surface: Surface | undefined): void {
  if (surface) surface.canvas.width = surface.canvas.height = 0;
}
