import badgeSheet from '../../assets/sprites/badges.sprites';
import type { GameController } from '../engine/game-controller.ts';
import type { Ghost } from '../engine/state.ts';
import { isFrightEnding, type Look } from '../games/look.ts';
import { STEP_X, STEP_Y } from '../maze/direction.ts';

export const BADGE_SHEETS = [badgeSheet];

/** What each badge means. A ghost with none is deadly. */
export const BADGES = {
  'badge.edible': 'Can be eaten',
  'badge.ending': 'Can be eaten, but not for long',
  'badge.dashing': 'Deadly, and dashing',
  'badge.harmless': 'Harmless',
} as const;

/** From the middle of a ghost, or of its marker, to the middle of its badge. */
const DISTANCE = 10;

function badgeOf(look: Look, game: GameController, ghost: Ghost): keyof typeof BADGES | undefined {
  if (ghost.status === 'weak') return isFrightEnding(game.state) ? 'badge.ending' : 'badge.edible';
  if (ghost.status !== 'strong') return 'badge.harmless';
  return look.isDashing?.(game, ghost) ? 'badge.dashing' : undefined;
}

/** Any game with its ghosts' states shown by badges. Their kinds have silhouettes of their own. */
export function withBadges(look: Look): Look {
  const scale = look.symbolScale ?? 1;
  return {
    ...look,
    sheets: [...look.sheets, ...BADGE_SHEETS],
    drawGhost(brush, game, ghost, at) {
      look.drawGhost(brush, game, ghost, at);
      const badge = badgeOf(look, game, ghost);
      const rise = DISTANCE * scale;
      // In the top row there is no room overhead.
      if (badge) brush.draw(badge, 0, at, 0, at.y < rise ? rise : -rise, scale);
    },
    drawMarker(brush, game, ghost, at, side) {
      look.drawMarker?.(brush, game, ghost, at, side);
      const badge = badgeOf(look, game, ghost);
      if (badge) brush.draw(badge, 0, at, -DISTANCE * STEP_X[side], -DISTANCE * STEP_Y[side]);
    },
  };
}
