import type { ReadableAtom } from 'nanostores';
import { Autopilot } from '../../autopilot/autopilot.ts';
import type { GameController } from '../../engine/game-controller.ts';
import { cellAhead, cellOf, pointOf } from '../../engine/movement.ts';
import type { Ghost } from '../../engine/state.ts';
import { facings, type Look } from '../../games/look.ts';
import { clamp } from '../../maze/clamp.ts';
import { type MaybeDirection, NO_DIRECTION, STEP_X, STEP_Y } from '../../maze/direction.ts';
import { CELL } from '../../maze/maze.ts';
import { dryRunBrush } from '../../view/dry-run-brush.ts';
import { eachPixel, findPicture } from '../../view/picture.ts';
import { forecastGhosts, type GhostForecast, type Step } from './ghost-forecast.ts';
import hintSheet from '../../../assets/sprites/hint.sprites';

const HINT = facings('hint');
const HINT_DISTANCE = 15;
/** Each ghost keeps to its own line within a cell, clear of the dots and of the others. */
const LANES = [4, 10, 2, 12];
/** While Pacman stands still, the ghosts are looked at afresh this often. */
const STALE_TICKS = 20;

/** Draws a line across or down from a point, or a dot if it has no length. */
type Pen = (left: number, top: number, width: number, height: number, isThin?: boolean) => void;

/** The colour that stands out in a ghost's picture: much of it, and vivid. */
function colourOf(look: Look, game: GameController, ghost: Ghost): string {
  const weights: Record<string, number> = {};
  let best = '#ffffff';
  const weigh = (name: string): void =>
    eachPixel(findPicture(look.sheets, name), (_x, _y, colour) => {
      const channels = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
      weights[colour] = (weights[colour] ?? 0) + Math.max(...channels) ** 2 - Math.min(...channels) ** 2 / 2;
      if (weights[colour] > (weights[best] ?? 0)) best = colour;
    });
  look.drawGhost(dryRunBrush(weigh), game, ghost, ghost);
  return best;
}

/** Any game with each ghost's path and target, and the turn that the autopilot would take. */
export function withOverlay(look: Look, isOn: ReadableAtom<boolean>): Look {
  const scale = look.symbolScale ?? 1;
  const colours: Record<string, string> = {};
  const autopilot = new Autopilot();
  let forecasts: GhostForecast[] = [];
  let hint: MaybeDirection = NO_DIRECTION;
  let seen = '';
  let advised = '';

  /** Looks ahead again, but only if the outlook may have changed. */
  function update(game: GameController): void {
    const { maze, state } = game;
    const { pacman, phase } = state;
    const isShown = isOn.get() && (phase === 'playing' || phase === 'ready');
    const setting = [
      isShown,
      pacman.direction,
      pacman.turn,
      pacman.nextTurn,
      state.frightTicks > 0,
      (state.tick / STALE_TICKS) | 0,
    ].join();
    // Ghosts go by the cell that he is in. Advice is wanted half a cell sooner.
    const here = `${setting},${cellOf(maze, pacman)}`;
    const ahead = `${setting},${cellAhead(maze, pacman)}`;
    if (here !== seen) forecasts = isShown ? forecastGhosts(game) : [];
    if (ahead !== advised) hint = isShown ? autopilot.suggest(game) : NO_DIRECTION;
    seen = here;
    advised = ahead;
  }

  return {
    ...look,
    sheets: [...look.sheets, hintSheet],
    drawUnder(brush, game) {
      look.drawUnder?.(brush, game);
      update(game);
      // A black edge first, so that any colour shows on any floor.
      for (const edge of [1, 0])
        forecasts.forEach(({ certain, possible, target }, id) => {
          const ghost = game.state.ghosts[id]!;
          if (ghost.status !== 'strong' && ghost.status !== 'weak') return;
          const colour = edge ? '#000' : (colours[ghost.status + id] ??= colourOf(look, game, ghost));
          const pen: Pen = (left, top, width, height, isThin) => {
            const thickness = scale + (isThin ? 0 : 1) + 2 * edge;
            brush.fill(colour, left - edge, top - edge, width + thickness, height + thickness);
          };
          const lane = LANES[id % LANES.length]!;
          for (const step of certain) drawStep(pen, game, step, lane, true);
          for (const step of possible) drawStep(pen, game, step, lane, false);
          if (target) drawTarget(pen, game, target, lane);
        });
    },
    drawOver(brush, game, at) {
      const distance = HINT_DISTANCE * scale;
      if (hint !== NO_DIRECTION)
        brush.draw(HINT[hint]!, 0, at, STEP_X[hint] * distance, STEP_Y[hint] * distance, scale);
      look.drawOver?.(brush, game, at);
    },
  };
}

/** A line, or dots where it is not certain. Nothing once it is past, or where it jumps, as through a tunnel. */
function drawStep(
  pen: Pen,
  { maze, state }: GameController,
  { from, to, tick }: Step,
  lane: number,
  isCertain: boolean,
): void {
  const start = pointOf(maze, from);
  const end = pointOf(maze, to);
  const width = Math.abs(end.x - start.x);
  const height = Math.abs(end.y - start.y);
  const left = Math.min(start.x, end.x) + lane;
  const top = Math.min(start.y, end.y) + lane;
  if (tick <= state.tick || width + height > CELL) return;
  if (isCertain) pen(left, top, width, height);
  else for (const share of [0, 0.25, 0.5, 0.75, 1]) pen(left + width * share, top + height * share, 0, 0);
}

/** Each lane has a size of frame, as ghosts may share a target. One that is off the maze is shown at its edge. */
function drawTarget(pen: Pen, { maze }: GameController, target: readonly number[], lane: number): void {
  const side = CELL + 4 * LANES.indexOf(lane) + 2;
  const corner = (at: number, cells: number): number =>
    clamp(Math.round(at), 0, cells - 1) * CELL + (CELL - side) / 2 - 1;
  const left = corner(target[0]!, maze.width);
  const top = corner(target[1]!, maze.height);
  for (const edge of [0, side]) {
    pen(left + edge, top, 0, side, true);
    pen(left, top + edge, side, 0, true);
  }
}
