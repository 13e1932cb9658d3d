import type { Page } from '@playwright/test';

export interface CanvasCall {
  /** False for a buffer. */
  isOnPage: boolean;
  /** False if it draws the whole of an image. */
  isPart: boolean;
  /** In pixels of the art. Infinite for a path, whose size is not known. */
  area: number;
}

declare const canvasCalls: CanvasCall[];
declare const soundsStarted: number;

/** Whether these calls paint a whole 15x15 maze offscreen. */
export const paintsMaze = (calls: CanvasCall[]) =>
  calls.some(({ isOnPage, area }) => !isOnPage && area >= (15 * 16) ** 2);

/** Call before the page is opened. Returns a function that takes the painting calls made since it last did. */
export async function spyOnCanvases(page: Page) {
  await page.addInitScript(() => {
    const canvasCalls: CanvasCall[] = [];
    Object.assign(window, { canvasCalls });
    const { prototype } = CanvasRenderingContext2D;
    for (const method of ['drawImage', 'putImageData', 'fillRect', 'clearRect', 'fill', 'stroke']) {
      const paint = Reflect.get(prototype, method);
      Reflect.set(prototype, method, function (this: CanvasRenderingContext2D, ...values: unknown[]) {
        const { width = Infinity, height = Infinity } = (values[0] ?? {}) as Partial<ImageData>;
        const isPart = values.length > 3;
        const area = isPart ? Number(values.at(-2)) * Number(values.at(-1)) : width * height;
        canvasCalls.push({ isOnPage: this.canvas.isConnected, isPart, area });
        Reflect.apply(paint, this, values);
      });
    }
  });
  return () => page.evaluate(() => canvasCalls.splice(0));
}

/** Call before the page is opened. Returns a function that counts the sounds started so far. */
export async function spyOnSounds(page: Page) {
  await page.addInitScript(() => {
    const counts = Object.assign(window, { soundsStarted: 0 });
    const { prototype } = AudioBufferSourceNode;
    const start = Reflect.get(prototype, 'start');
    prototype.start = function (...values) {
      counts.soundsStarted++;
      start.apply(this, values);
    };
  });
  return () => page.evaluate(() => soundsStarted);
}
