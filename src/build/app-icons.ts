// Redraws the PNGs in assets/icons/ from icon.sprites. They are committed, so run this after editing the drawing:
//   node -e "import('vite').then((v) => v.runnerImport('./src/build/app-icons.ts')).then((m) => m.module.writeAppIcons())"
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import type { Drawing, SpriteSheet } from '../games/sprite-sheet.ts';
import { readSprites } from './read-sprites.ts';

const FOLDER = 'assets/icons';

/** Each icon is the middle of the drawing at a whole scale, so that its pixels are all the same size. */
const APP_ICONS = [
  { file: 'icon-192.png', size: 192, scale: 6 },
  { file: 'icon-512.png', size: 512, scale: 16 },
  { file: 'maskable-512.png', size: 512, scale: 12 },
  { file: 'apple-touch-icon.png', size: 180, scale: 5 },
  { file: 'favicon.png', size: 32, scale: 1 },
] as const;

function drawIcon(
  drawing: Drawing,
  palette: SpriteSheet['palette'],
  size: number,
  scale: number,
): Uint8Array {
  const letters = Object.keys(palette);
  const toDrawing = (position: number): number =>
    Math.floor((position - size / 2) / scale + drawing.width / 2);
  const data = Uint8Array.from({ length: size * size }, (_, index) => {
    const [x, y] = [toDrawing(index % size), toDrawing(Math.floor(index / size))];
    const colour = letters.indexOf(drawing.frames[0]!.charAt(y * drawing.width + x));
    if (colour < 0)
      throw new Error(`The icon must be an opaque square of at least ${Math.ceil(size / scale)} pixels.`);
    return colour;
  });
  const colours = Object.values(palette).map((colour) => [...Buffer.from(colour.slice(1), 'hex')]);
  return encode({ width: size, height: size, channels: 1, data, palette: colours }, { zlib: { level: 9 } });
}

export function writeAppIcons(): void {
  const { palette, sprites } = readSprites(readFileSync(join(FOLDER, 'icon.sprites'), 'utf8'));
  const { icon } = sprites;
  if (!icon || !('frames' in icon)) throw new Error('icon.sprites must draw a sprite named icon.');
  for (const { file, size, scale } of APP_ICONS) {
    writeFileSync(join(FOLDER, file), drawIcon(icon, palette, size, scale));
  }
}
