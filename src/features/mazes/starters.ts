// Mazes of ours for a player to try or copy. Each file is named for the game whose rules it is made for.
import { titleIn } from '../../maze/title.ts';

export interface Starter {
  /** Its panel's id. */
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly rules: string;
}

const FILES = import.meta.glob<string>('../../../assets/mazes/starters/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const STARTERS: readonly Starter[] = Object.entries(FILES).map(([path, text]) => {
  const rules = /(\w+)\.txt$/.exec(path)![1]!;
  return { id: `starter:${rules}`, name: titleIn(text, 2)!, text, rules };
});
