/** A picture row by row, with its frames one under another. A pixel is opaque, or 0 for clear. */
export interface Pixels {
  readonly pixels: Int32Array;
  readonly width: number;
  readonly height: number;
}

const known = new Map<string, number>();

/** A hex colour of 3, 4, 6 or 8 digits, as the four bytes of a pixel. */
export function pixelOf(colour: string): number {
  if (!known.has(colour)) {
    const digits = `${colour.length < 7 ? colour.replace(/\w/g, '$&$&') : colour}ff`.match(/\w\w/g)!;
    known.set(colour, new Int32Array(Uint8Array.from(digits, (byte) => parseInt(byte, 16)).buffer, 0, 1)[0]!);
  }
  return known.get(colour)!;
}

/** Red and blue are mixed in one go, as there is a byte of room above each. */
function blend(under: number, over: number, opacity: number): number {
  const mix = (mask: number): number =>
    (((over & mask) * opacity + (under & mask) * (256 - opacity)) >>> 8) & mask;
  return mix(0xff00ff) | mix(0xff00) | (255 << 24);
}

/**
 * A picture in memory, of the part of a maze that begins at (left, top). A maze is thousands of small strokes,
 * and each costs several times more on a canvas than here.
 */
export class Bitmap implements Pixels {
  readonly image: ImageData;
  readonly pixels: Int32Array;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;

  constructor(
    left: number,
    top: number,
    width: number,
    height: number,
    image = new ImageData(width, height),
  ) {
    this.image = image;
    this.pixels = new Int32Array(this.image.data.buffer);
    this.left = left;
    this.top = top;
    this.width = width;
    this.height = height;
  }

  fill(colour: string, left: number, top: number, width: number, height: number): void {
    const { pixels } = this;
    const pixel = pixelOf(colour);
    const opacity = pixel >>> 24;
    const fromX = Math.max(left - this.left, 0);
    const toX = Math.min(left + width - this.left, this.width);
    const toY = Math.min(top + height - this.top, this.height);
    for (let y = Math.max(top - this.top, 0); y < toY; y++) {
      for (let at = y * this.width + fromX, end = at + toX - fromX; at < end; at++)
        pixels[at] = opacity === 255 ? pixel : blend(pixels[at]!, pixel, opacity);
    }
  }

  stamp(source: Pixels, frame: number, left: number, top: number, scale = 1): void {
    const { pixels } = this;
    const { pixels: from, width, height } = source;
    const dx = left - this.left;
    const dy = top - this.top;
    const toX = Math.min(width * scale, this.width - dx);
    const toY = Math.min(height * scale, this.height - dy);
    for (let y = Math.max(0, -dy); y < toY; y++) {
      const sourceRow = (frame * height + ((y / scale) | 0)) * width;
      const row = (dy + y) * this.width + dx;
      for (let x = Math.max(0, -dx); x < toX; x++) {
        const pixel = from[sourceRow + (scale > 1 ? (x / scale) | 0 : x)]!;
        if (pixel !== 0) pixels[row + x] = pixel;
      }
    }
  }
}
