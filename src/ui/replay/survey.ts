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
export interface Visit {
  readonly level: number;
  readonly firstTick: number;
  lastTick: number;
  /** The game's score as the level ended. */
  score: number;
  readonly trail: Map<number, Spot>;
  readonly deaths: Death[];
}

/** Plays a recording through once, to find where Pacman went and where he was caught. */
export function survey(recording: Recording): Visit[] {
  const game = recording.gameAt(recording.firstTick);
  const { state } = game;
  const visits: Visit[] = [];
  let visit: Visit | undefined;
  let lastSpot: Spot | undefined;
  for (;;) {
    const { level, tick, score, pacman } = state;
    if (visit?.level !== level) {
      visit = { level, firstTick: tick, lastTick: tick, score, trail: new Map(), deaths: [] };
      visits.push(visit);
    }
    visit.lastTick = tick;
    visit.score = score;
    if (state.phase === 'playing') {
      const x = Math.round(pacman.x / STRIDE) * STRIDE;
      const y = Math.round(pacman.y / STRIDE) * STRIDE;
      const key = (y << 16) | x;
      const spot = visit.trail.get(key) ?? { x, y, passes: 0 };
      visit.trail.set(key, spot);
      if (spot !== lastSpot) spot.passes++;
      lastSpot = spot;
    }
    if (tick >= recording.lastTick) return visits;
    for (const event of game.step(recording.inputAfter(state)))
      if (event.type === 'pacmanCaught') visit.deaths.push({ ...event, tick: state.tick });
  }
}
