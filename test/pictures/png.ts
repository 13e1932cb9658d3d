import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { decode, encode } from 'fast-png';

const PALETTE_SIZE = 256;

const channelsOf = (colour: number) => [colour >> 16, (colour >> 8) & 255, colour & 255];

/** Starts from the commonest colour, and keeps adding the one that is worst served, so that rare sprites stay true. */
function choosePalette(counts: Map<number, number>) {
  const colours = [...counts].map(([colour, count]) => ({
    colour,
    channels: channelsOf(colour),
    count,
    error: 2 ** 18,
    index: 0,
  }));
  const palette: number[][] = [];
  while (palette.length < PALETTE_SIZE) {
    const worst = colours.reduce((one, other) =>
      other.error * other.count > one.error * one.count ? other : one,
    );
    if (worst.error === 0) break;
    for (const entry of colours) {
      const error = entry.channels.reduce((sum, value, at) => sum + (value - worst.channels[at]!) ** 2, 0);
      if (error < entry.error) Object.assign(entry, { error, index: palette.length });
    }
    palette.push(worst.channels);
  }
  return { palette, indexes: new Map(colours.map(({ colour, index }) => [colour, index])) };
}

/** Writes a screenshot with a palette, at a fraction of its size. The path is from the project's root. */
export function savePicture(path: string, screenshot: Buffer) {
  const { width, height, channels, data } = decode(screenshot);
  const pixels = Uint32Array.from({ length: width * height }, (_, pixel) => {
    const at = pixel * channels;
    return (data[at]! << 16) | (data[at + 1]! << 8) | data[at + 2]!;
  });
  const counts = new Map<number, number>();
  for (const colour of pixels) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  const { palette, indexes } = choosePalette(counts);
  const image = {
    width,
    height,
    channels: 1,
    palette,
    data: Uint8Array.from(pixels, (colour) => indexes.get(colour)!),
  };
  const file = fileURLToPath(new URL(`../../${path}`, import.meta.url));
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, encode(image, { zlib: { level: 9 } }));
}
