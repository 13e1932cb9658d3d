export const PLUM = '#43284f';
export const CREAM = '#fff6e0';
export const SKY = '#aee6ff';
export const WHITE = '#fff';

/** Outline, shine and fill of each storey: mint, lilac, strawberry, blueberry and caramel. */
export const STOREYS = [
  ['#23946f', '#d2fbe6', '#86e3b8'],
  ['#7a55c7', '#eee2ff', '#c6aaf7'],
  ['#cf4a80', '#ffe3ee', '#ffb0cd'],
  ['#3572cc', '#dceeff', '#97c5fb'],
  ['#c2691f', '#ffeccb', '#ffc582'],
] as const;
