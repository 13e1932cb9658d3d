import type { Recording } from '../../engine/recording.ts';
import type { Point } from '../../engine/state.ts';

/** Pixels between the spots of a trail. Nobody walks further than this in a tick. */
export const STRIDE = 4;

export interface Death extends Point {
  readonly tick: number;
}

export interface Spot extends Point {
  passes: number;
}

/** What happened on one level. */
export interface LevelPlayed {
  readonly level: number;
  readonly firstTick: number;
  lastTick: number;
  /** The game's score as the level ended. */
  score: number;
  readonly deaths: Death[];
}

/** The levels of a recording, and where Pacman was caught on each. */
export function levelsPlayed(recording: Recording): LevelPlayed[] {
  const visits: LevelPlayed[] = [];
  const { lastTick } = recording;
  const finalScore = recording.gameAt(lastTick).state.score;
  for (const { level, tick, score, phase, pacman } of recording.phaseStarts) {
    const visit = visits.at(-1);
    if (visit?.level !== level) {
      if (visit) Object.assign(visit, { lastTick: tick - 1, score });
      visits.push({ level, firstTick: tick, lastTick, score: finalScore, deaths: [] });
    } else if (phase === 'dying') visit.deaths.push({ x: pacman.x, y: pacman.y, tick });
  }
  return visits;
}

/** Plays one level through again, to find where Pacman went. */
export function traceTrail(recording: Recording, { firstTick, lastTick }: LevelPlayed): Spot[] {
  const game = recording.gameAt(firstTick);
  const { state } = game;
  const trail = new Map<number, Spot>();
  let lastSpot: Spot | undefined;
  for (; state.tick <= lastTick; game.step(recording.inputAfter(state))) {
    if (state.phase !== 'playing') continue;
    const x = Math.round(state.pacman.x / STRIDE) * STRIDE;
    const y = Math.round(state.pacman.y / STRIDE) * STRIDE;
    const key = (y << 16) | x;
    const spot = trail.get(key) ?? { x, y, passes: 0 };
    trail.set(key, spot);
    if (spot !== lastSpot) spot.passes++;
    lastSpot = spot;
  }
  return [...trail.values()];
}
