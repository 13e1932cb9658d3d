import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';

const { icons, screenshots } = JSON.parse(readFileSync('manifest.webmanifest', 'utf8'));

test.each([...icons, ...screenshots])('$src is the size that the manifest says', ({ src, sizes }) => {
  const { width, height } = decode(readFileSync(src));
  expect(`${width}x${height}`).toBe(sizes);
});
