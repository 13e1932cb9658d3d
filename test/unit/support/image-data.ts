// All that a Bitmap needs of a browser.
import { vi } from 'vitest';

vi.stubGlobal(
  'ImageData',
  class {
    data: Uint8ClampedArray;
    constructor(width: number, height: number) {
      this.data = new Uint8ClampedArray(4 * width * height);
    }
  },
);
