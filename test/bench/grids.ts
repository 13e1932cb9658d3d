import { deflateSync } from 'node:zlib';
import { randomBelow } from '../../src/maze/random.ts';

export const SIDES = [15, 40, 128];

/** A square maze of pillars, as text. Barriers keep the ghosts off Pacman's row, so that he lives to be measured. */
export function drawGrid(side: number, ghosts: number, food = '.') {
  const middle = (side >> 1) | 1;
  const markAt = (x: number, y: number): string => {
    if (x % (side - 1) === 0 || y % (side - 1) === 0 || (x % 2 === 0 && y % 2 === 0)) return '#';
    if (y === middle) return x === middle ? 'P' : '.';
    return Math.abs(y - middle) === 1 ? '=' : food;
  };
  const rows = Array.from({ length: side }, (_, y) => Array.from({ length: side }, (__, x) => markAt(x, y)));
  const dice = { random: 1 };
  for (let placed = 0; placed < ghosts;) {
    const [x, y] = [randomBelow(dice, side), randomBelow(dice, side)];
    if (y === middle || rows[y]![x] !== food) continue;
    rows[y]![x] = 'G';
    placed++;
  }
  return rows.map((row) => row.join('')).join('\n');
}

export const linkTo = (text: string) => `#maze=1.${deflateSync(text).toString('base64url')}`;
