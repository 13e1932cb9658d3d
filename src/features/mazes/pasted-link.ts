// On iOS a link never opens in the installed app, so it has to be pasted.
import { type Link, readLink } from '../../app/link.ts';

/** With more lines, the text is a file that only mentions an address. */
const MOST_LINES = 4;

/** The fragment of a maze's link, or the link to a game, with or without the words that were shared with it. */
export function findLink(text: string): string | Link | undefined {
  if (text.trim().split(/\n\s*/, MOST_LINES + 1).length > MOST_LINES) return undefined;
  const fragment = /#maze=[\w-]*(\.[\w-]+)?/.exec(text)?.[0];
  const link = readLink(/\?\w+=[\w=&%.+-]*\w/.exec(text)?.[0] ?? '');
  return fragment ?? (link.game && link);
}
