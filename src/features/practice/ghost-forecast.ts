// What the ghosts will do, found by playing copies of the game. It needs no browser.
import { GameController } from '../../engine/game-controller.ts';
import { steer, stepGhost } from '../../engine/ghost-walker.ts';
import { NO_INPUT } from '../../engine/input.ts';
import { cellOf, isAligned } from '../../engine/movement.ts';
import { copyState, seconds } from '../../engine/state.ts';

/** Each copy has one of these in place of the game's own random numbers. */
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const HORIZON_TICKS = seconds(2);
const MOST_CELLS = 10;
/** Further than any corridor goes without a junction. */
const MOST_PIXELS = 400;

/** A ghost's move to another cell. */
export interface Step {
  readonly from: number;
  readonly to: number;
  readonly tick: number;
}

export interface GhostForecast {
  /** What it aims at in its next choice, which may be off the maze. */
  target: [column: number, row: number] | undefined;
  /** The way that it goes in every copy. */
  certain: Step[];
  /** Where the copies part: the next step in each. */
  possible: Step[];
}

const reseed = ({ rules, state }: GameController, random: number): GameController =>
  new GameController(rules, { ...copyState(state), random });

/** Each ghost's steps if Pacman is not steered again, until he is caught or the level is cleared. */
function playOn(copy: GameController): Step[][] {
  const { maze, state } = copy;
  const paths = state.ghosts.map((): Step[] => []);
  const cells = state.ghosts.map((ghost) => cellOf(maze, ghost));
  for (let left = HORIZON_TICKS; left > 0 && (state.phase === 'ready' || state.phase === 'playing');) {
    copy.step(NO_INPUT);
    if (copy.isLive) left--;
    for (const ghost of state.ghosts) {
      const from = cells[ghost.id]!;
      const to = (cells[ghost.id] = cellOf(maze, ghost));
      if (to !== from && ghost.place === 'maze') paths[ghost.id]!.push({ from, to, tick: state.tick });
    }
  }
  return paths;
}

/** Walks one ghost on, while all else stands still, until its strategy tells what it aims at. */
function findTarget(copy: GameController, id: number): GhostForecast['target'] {
  const ghost = copy.state.ghosts[id]!;
  let target: GhostForecast['target'];
  copy.onAim = (column, row): void => void (target = [column, row]);
  for (let left = MOST_PIXELS; left > 0 && !target && ghost.place === 'maze'; left--) {
    stepGhost(copy, ghost);
    if (isAligned(ghost)) steer(copy, ghost);
  }
  return target;
}

/** By ghost. It leaves the game as it was. */
export function forecastGhosts(game: GameController): GhostForecast[] {
  const futures = SEEDS.map((seed) => playOn(reseed(game, seed)));
  return game.state.ghosts.map(({ id }) => {
    const paths = futures.map((future) => future[id]!);
    const first = paths[0]!;
    let agreed = 0;
    while (
      agreed < MOST_CELLS &&
      first[agreed] &&
      paths.every((path) => path[agreed]?.to === first[agreed]!.to)
    )
      agreed++;
    const forks = agreed < MOST_CELLS ? paths.flatMap((path) => path[agreed] ?? []) : [];
    return {
      target: findTarget(reseed(game, 0), id),
      certain: first.slice(0, agreed),
      possible: [...new Map(forks.map((step) => [step.to, step])).values()],
    };
  });
}
