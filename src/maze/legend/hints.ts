// What symbols and words often mean. A hint tips a balance, and the maze's shape outweighs it.
import type { Meaning } from './legend.ts';

const HINTS: Readonly<Record<Meaning, RegExp>> = {
  wall: /^[#%XW|\u2500-\u25a0]$|^[⬛🟦🧱]|wall|block|brick|solid/iu,
  dot: /^[.·•∙]$|^(?!.*(power|big|super|large))\w*(dot|pill|pellet|food|coin|biscuit)/i,
  empty: /^[\s_]$|empty|blank|none$|null|space|path|floor|tunnel/i,
  yummy: /^[oO0*@+pX●◉]$|[pP]ower|[bB]ig|[sS]uper|[eE]nerg|POWER|BIG|SUPER|ENERG/,
  start: /^[PpS@►▶<>]$|[pP]ac-?[mM]an|[pP]layer|[sS]tart|PAC_?MAN|PLAYER|START/,
  ghost: /^G$|^👻|[gG]host|GHOST|[iI]nky|INKY|[cC]lyde|CLYDE/u,
  door: /^[-=]$|door|gate/i,
  house: /^_$|house|home|lair/i,
  barrier: /^=$/,
};

export const suggests = (symbol: string, meaning: Meaning): boolean => HINTS[meaning].test(symbol);

/** A whole word says more than a character. */
export const namesFloor = (symbol: string): boolean =>
  symbol.length > 3 &&
  (['yummy', 'start', 'ghost'] as const).some((meaning) => suggests(symbol, meaning)) &&
  !(['wall', 'door', 'house'] as const).some((meaning) => suggests(symbol, meaning));

/** 1 towards floor, -1 towards wall. */
export const leaningOf = (symbol: string): number =>
  Number(suggests(symbol, 'dot') || suggests(symbol, 'empty')) - Number(suggests(symbol, 'wall'));

/** Whether it is a character that drawings of mazes are often made of. */
export const isFamiliar = (symbol: string): boolean =>
  /^[\s#%XW|+\u2500-\u25a0.·•oO*@●PGBzsbcpr_=-]$/.test(symbol);
