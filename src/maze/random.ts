/** Links, saves and the command take seeds from 0 to this. */
export const LARGEST_SEED = 2 ** 32 - 1;

/** Anything that carries the state of a generator. Every integer is a valid seed. */
export interface Seeded {
  random: number;
}

/** A whole number from 0 to `limit - 1`: a Weyl sequence through an integer hash (SplitMix32). */
export function randomBelow(source: Seeded, limit: number): number {
  // Kept within 31 bits, which browsers store without allocating.
  source.random = ((source.random + 0x9e3779b9) << 1) >> 1;
  let bits = Math.imul(source.random ^ (source.random >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return ((bits ^ (bits >>> 15)) >>> 2) % limit;
}

export function randomBetween(source: Seeded, least: number, most: number): number {
  return least + randomBelow(source, most - least + 1);
}

/** A choice of one uses up no random number. */
export function pick<Item>(source: Seeded, items: readonly Item[]): Item {
  return items[items.length > 1 ? randomBelow(source, items.length) : 0]!;
}
