import { expect, test } from 'vitest';
import { GHOST_STATUSES } from '../../../src/engine/state.ts';
import { paintNeon } from '../../../src/games/closeup/city.ts';
import { game as closeup } from '../../../src/games/closeup/index.ts';
import { SEALED_BOARD } from '../../../src/games/closeup/maze.ts';
import { facings } from '../../../src/games/look.ts';
import { DIRECTIONS, UP } from '../../../src/maze/direction.ts';
import { cellAt, SOLID } from '../../../src/maze/maze.ts';
import { findPicture } from '../../../src/view/picture.ts';
import { paint } from '../support/paint.ts';
import { range, scenario } from '../support/scenario.ts';

const { look, rules } = closeup;

test('every ghost overlaps Pacman in the frame of a death, head on or round a corner', () => {
  const { game, state, pacman } = scenario(rules);
  state.phase = 'dying';
  const pacmen = facings('pacman').flatMap((name) =>
    range(3).map((frame) => paint(look, (brush) => brush.draw(name, frame, pacman))),
  );
  const offsets = range(33, -16).flatMap((dx) =>
    [-1, 1].map((sign) => [dx, sign * Math.floor(Math.sqrt(256 - dx * dx))] as const),
  );
  for (const ghost of state.ghosts) {
    for (const [dx, dy] of offsets) {
      for (const tick of [0, 8]) {
        Object.assign(ghost, { place: 'maze', x: pacman.x + dx, y: pacman.y + dy });
        state.tick = tick;
        const body = [...paint(look, (brush) => look.drawGhost(brush, game, ghost, ghost)).keys()];
        const isTouching = pacmen.every((pixels) => body.some((place) => pixels.has(place)));
        expect(isTouching, `ghost ${ghost.id} at ${dx}, ${dy}`).toBe(true);
      }
    }
  }
});

test('the four ghosts and a weak one have five silhouettes', () => {
  const shapes = ['wick', 'fang', 'drip', 'hex', 'weak'].map((name) =>
    findPicture(look.sheets, name).frames[0]!.replace(/[^.]/g, '#'),
  );
  expect(new Set(shapes).size).toBe(5);
});

test('a marker has its ghost’s colour in every status, and tells deadly, weak and harmless apart', () => {
  const { game, state } = scenario(rules);
  state.frightTicks = 300;
  ['#ff9226', '#ff3050', '#19cfe8', '#a855ff'].forEach((colour, id) => {
    for (const side of DIRECTIONS) {
      const markers = GHOST_STATUSES.map((status) => {
        const ghost = { ...state.ghosts[id]!, place: 'maze' as const, status };
        return [...paint(look, (brush) => look.drawMarker!(brush, game, ghost, ghost, side)).values()];
      });
      for (const marker of markers) expect(marker).toContain(colour);
      expect(new Set(markers.map(String)).size).toBe(3);
    }
  });
});

test.each([
  [true, 2],
  [false, 1],
])('with flashing %s, a weak ghost has %i looks, and another as fright ends', (mayFlash, count) => {
  const { game, state, ghost } = scenario(rules);
  Object.assign(ghost, { status: 'weak', direction: UP });
  const looksOver = (ticks: number[]) =>
    new Set(
      ticks.map((frightTicks) => {
        state.frightTicks = frightTicks;
        return [
          ...paint(look, (brush) => look.drawGhost(brush, game, ghost, ghost), !mayFlash).values(),
        ].join();
      }),
    ).size;
  expect(looksOver(range(180, 121))).toBe(count);
  expect(looksOver(range(300, 1))).toBe(count + 1);
});

test('neon lies only on buildings', () => {
  const lit = new Set<number>();
  const fill = (_: string, left: number, top: number, width: number, height: number) => {
    for (const x of range(width, left))
      for (const y of range(height, top)) lit.add(cellAt(SEALED_BOARD, x >> 4, y >> 4));
  };
  paintNeon({ mayFlash: true, mayMove: true, draw() {}, drawProgress() {}, fill }, SEALED_BOARD, 1, [
    ...SEALED_BOARD.cells.keys(),
  ]);
  expect(new Set([...lit].map((cell) => SEALED_BOARD.terrain[cell]))).toEqual(new Set([SOLID]));
});
