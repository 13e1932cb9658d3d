import { type Legend, type Meaning, MEANING_NAMES, MEANINGS } from '../maze/legend/legend.ts';
import { symbolOf } from '../maze/grids/cells.ts';
import { LARGEST_SEED } from '../maze/random.ts';
import { DAY_MS } from '../platform/calendar.ts';

export function parseWhole(option: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`${option} must be a whole number from ${least} to ${most}, not "${text}".`);
}

export const parseSeed = (text: string): number => parseWhole('--seed', text, 0, LARGEST_SEED);

/** Returns days since 1970. */
export function parseDay(text: string): number {
  const time = Date.parse(text);
  // Date.parse alone takes 30 February, and much that is no date at all.
  if (time >= 0 && new Date(time).toISOString().slice(0, 10) === text) return time / DAY_MS;
  throw new Error(`--day must be a date from 1970 on, such as 2027-01-31, not "${text}".`);
}

/** Such as `1=wall,2=dot`. A symbol may itself be `=` or a comma, and a space may be written `space`. */
export function parseLegend(text: string): Legend {
  const pairs = [...text.matchAll(/(.[^=]*?) ?= ?(\w+) ?(?:,|$)/gy)];
  if (pairs.length === 0 || pairs.map(([pair]) => pair).join('').length < text.trimEnd().length)
    throw new Error(`--legend must be like "1=wall,2=dot", not "${text}".`);
  return new Map(
    pairs.map(([, symbol = '', word = '']) => {
      const meaning = word.toLowerCase() as Meaning;
      if (!MEANING_NAMES.includes(meaning))
        throw new Error(`Unknown meaning "${word}" in --legend. Choose from: ${MEANING_NAMES.join(', ')}.`);
      return [symbol.trim() === 'space' ? ' ' : symbolOf(symbol.trim()), MEANINGS[meaning]];
    }),
  );
}
