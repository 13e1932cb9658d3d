// What each character of a block drawing means. That differs from form to form.
import { MARKS } from '../sketch.ts';
import { countMatches, type Form } from './source.ts';

/** From a drawing's characters to our own marks. */
export type Legend = Map<string, string>;

export function chooseLegend(drawing: string, notes: string[]): { form: Form; legend: Legend } {
  const uses = (pattern: RegExp): boolean => pattern.test(drawing);
  const legend: Legend = new Map();
  const define = (characters: string, mark?: string): void => {
    for (const character of characters) legend.set(character, mark ?? character);
  };
  /** Defines a guessed meaning, and tells the user of the guess. */
  const assume = (characters: string, mark: string, meaning: string): void => {
    const used = characters
      .split('')
      .filter((character) => drawing.includes(character))
      .join(' ');
    if (!used) return;
    define(used.replaceAll(' ', ''), mark);
    notes.push(`${used} is read as ${meaning}.`);
  };

  if (uses(/%/) && !uses(/#/)) {
    define(' .oPG');
    define('%', '#');
    assume('1234', 'G', 'a ghost');
    return { form: 'Berkeley layout', legend };
  }
  if (uses(/X/) && !uses(/[#.·•]/)) {
    define('PGzsbc');
    for (const [letter, mark] of ['X#', 'O ', 'W=', 'Bo']) define(letter!, mark);
    define(' ', '.');
    notes.push('A space is read as a dot.');
    if (uses(/[opr]/) && !uses(/[zsc]/)) assume('bopr', 'G', 'a ghost');
    return { form: 'letter grid', legend };
  }

  const blocks = [...new Set(drawing.match(/[\u2500-\u25a0]/g))].join('');
  // With walls of X, a mob's letter or O suggests a letter grid with a stray dot. Refuse it instead of guessing.
  const hasLetterWalls = !uses(/#/) && !blocks && uses(/[XW]/);
  define(hasLetterWalls ? ' .oPG_-=' : MARKS);
  define('·•', '.');
  if (!uses(/P/)) assume('@', 'P', 'the start');
  const dots = countMatches(drawing, /[.·•]/g);
  for (const character of hasLetterWalls ? '*@●' : '*@●XO0') {
    // Yummies are few. A character that is all over the maze is something else.
    const count = drawing.split(character).length - 1;
    if (!legend.has(character) && dots > 0 && count <= Math.max(4, dots / 8))
      assume(character, 'o', 'a yummy');
  }
  if (hasLetterWalls) assume(uses(/X/) ? 'X' : 'W', '#', 'a wall');
  else if (uses(/\|/) && !uses(/#/)) assume('|-+', '#', 'a wall');
  define(blocks, '#');
  return { form: 'block drawing', legend };
}
