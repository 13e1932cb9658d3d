import { cellOf } from '../../engine/movement.ts';
import type { Rules } from '../../engine/rules.ts';
import { seconds } from '../../engine/state.ts';
import { DOWN } from '../../maze/direction.ts';
import { CELL } from '../../maze/maze.ts';
import { BOARD } from '../board/board.ts';
import { chew } from '../board/chewing.ts';
import { GHOST_POINTS, HUNTERS } from '../board/hunters.ts';
import { mayGo, slideIntoLine, turnLate } from './cornering.ts';
import { resumeElroyIfDue } from './elroy.ts';
import { awardLifeIfDue } from './extra-life.ts';
import { offerFruitIfDue } from './fruit.ts';
import { countDot, mayLeave, resetCounters, updateHouseCounters } from './house-counters.ts';
import { type ArcadeGame, type ArcadeState, INITIAL_STATE, SWITCHED_OFF } from './own-state.ts';
import { orderReversal, turnRightAtDoor } from './reversals.ts';
import { ghostSpeed, pacmanSpeed } from './speeds.ts';
import { arcadeLevel, BANNER_TICKS, EYES_SPEED, intermissionAfter } from './table.ts';
import { headHome, takeTurn } from './turns.ts';
import { advanceWaves } from './waves.ts';

function beginLife({ state: { own, ghosts } }: ArcadeGame): void {
  own.wave = own.waveTicks = own.idleTicks = 0;
  // Only a life that follows a death begins with the global counter running.
  own.isElroySuspended = Number(own.globalDots !== SWITCHED_OFF);
  for (const ghost of ghosts) if (ghost.strategy === 'pink' && ghost.place === 'home') ghost.direction = DOWN;
}

export const arcadeRules: Rules<ArcadeState> = {
  lives: 3,
  points: { dot: 10, yummy: 50, ghosts: GHOST_POINTS },
  // Pacman meets a ghost that is in his tile, and eats a dot as he enters its tile.
  touchDistance: CELL - 1,
  ghostMisses: ({ maze, state }, ghost) => cellOf(maze, ghost) !== cellOf(maze, state.pacman),
  eatDistance: CELL / 2,
  walkHome: { dyingTicks: 1, speed: EYES_SPEED },
  ticks: {
    ready: seconds(2.2),
    dying: seconds(2.2),
    cleared: BANNER_TICKS,
    ghostEaten: seconds(1),
    reborn: seconds(2),
  },
  strategies: {
    ...Object.fromEntries(HUNTERS.map((hunter) => [hunter, takeTurn])),
    weak: takeTurn,
    dead: headHome,
  },
  own: INITIAL_STATE,
  maze: () => BOARD,
  level: arcadeLevel,
  pacmanSpeed,
  ghostSpeed,
  ghostMayLeave: mayLeave,
  pacmanMayGo: mayGo,
  onPacmanStep: slideIntoLine,

  onEvent(game, event) {
    const { own, pacman, ghosts } = game.state;
    chew(pacman, event);
    if (event.type === 'dotConsumed' || event.type === 'yummyConsumed') {
      if (event.type === 'yummyConsumed') orderReversal(game);
      countDot(game);
      offerFruitIfDue(game);
    } else if (event.type === 'ghostEaten' || event.type === 'ghostRevived') ghosts[event.ghost]!.memo = 0;
    else if (event.type === 'pacmanCaught') own.globalDots = 0;
    else if (event.type === 'levelBegan') resetCounters(game);
    else if (event.type === 'actorsPlaced') beginLife(game);
    awardLifeIfDue(game);
  },

  onTick(game, { direction }) {
    turnLate(game, direction);
    turnRightAtDoor(game);
    advanceWaves(game);
    updateHouseCounters(game);
    resumeElroyIfDue(game);
  },

  onClearedTick(game) {
    const { level, phaseTicks } = game.state;
    if (intermissionAfter(level) && phaseTicks === BANNER_TICKS) game.cue('intermission');
  },
};
