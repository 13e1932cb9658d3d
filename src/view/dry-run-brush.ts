import type { Brush } from '../games/look.ts';

/** Draws nothing, and only tells which sprites a look asks for. */
export const dryRunBrush = (onSprite: (name: string) => void): Brush => ({
  mayFlash: false,
  mayMove: false,
  draw: onSprite,
  drawProgress: onSprite,
  fill(): void {},
});
