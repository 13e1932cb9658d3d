// Every choice here decides Daily's mazes, past and future. The unit test pins some, so that none changes by accident.
import { cellAt, isInside, outerSides, rowOf } from '../maze.ts';
import { randomBelow, randomBetween, type Seeded } from '../random.ts';
import type { Sketch } from '../sketch.ts';
import { type Blocks, HOME_BLOCK, joinPlots, OUTSIDE } from './blocks.ts';
import { chooseStreetPlan, type MazeSize, type StreetPlan } from './plan.ts';

/** The home leaves this many plots on either side. */
const HOME_MARGIN = 2;

/** A maze being generated. `paint` mirrors every mark. */
interface Draft extends StreetPlan {
  readonly marks: string[];
}

function paint(draft: Draft, mark: string, left: number, top: number, right = left, bottom = top): void {
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++)
      draft.marks[cellAt(draft, column, row)] = draft.marks[cellAt(draft, -1 - column, row)] = mark;
  }
}

/** Lays a dotted corridor wherever two blocks meet. The plots at both ends of `tunnelStreet` join the outer wall. */
function layCorridors(source: Seeded, draft: Draft, tunnelStreet: number | undefined): void {
  const { columns, rows, homeTop, homeBottom } = draft;
  const grid = { width: columns.length - 1, height: rows.length - 1 };
  const hasNotch = grid.width % 2 === 1 && randomBelow(source, 3) > 0;
  const initial: Blocks = [];
  for (let row = 0; row < grid.height; row++) {
    for (let column = 0; column < grid.width; column++) {
      const fromSide = Math.min(column, grid.width - 1 - column);
      const isHome = fromSide >= HOME_MARGIN && row >= homeTop && row < homeBottom;
      const isBesideTunnel = fromSide === 0 && (row === tunnelStreet || row + 1 === tunnelStreet);
      const isNotch = hasNotch && row === 0 && column === grid.width >> 1;
      initial.push(isHome ? HOME_BLOCK : isBesideTunnel || isNotch ? OUTSIDE : initial.length);
    }
  }
  const blocks = joinPlots(source, grid, initial);
  const blockAt = (column: number, row: number): number =>
    isInside(grid, column, row) ? blocks[cellAt(grid, column, row)]! : OUTSIDE;
  rows.forEach((y, row) => {
    columns.forEach((x, column) => {
      const block = blockAt(column, row);
      if (block !== blockAt(column, row - 1)) paint(draft, '.', x, y, columns[column + 1]);
      if (block !== blockAt(column - 1, row)) paint(draft, '.', x, y, x, rows[row + 1]);
    });
  });
}

/** Returns the rows of cells that wrap around. */
function layStreets(source: Seeded, draft: Draft): number[] {
  const { columns, rows } = draft;
  // Two streets from the top and the bottom, so that the corners stay whole.
  const street = randomBetween(source, 2, rows.length - 3);
  const hasLongTunnel = randomBelow(source, 3) > 0;
  layCorridors(source, draft, hasLongTunnel ? street : undefined);
  const isPair = !hasLongTunnel && rows.length - 1 - 2 * street > 2;
  const tunnels = isPair ? [rows[street]!, rows.at(-1 - street)!] : [rows[street]!];
  for (const row of tunnels) paint(draft, ' ', 0, row, columns[Number(hasLongTunnel)]! - 1);
  return tunnels;
}

/** A small maze's ghosts start in a corridor with no dots. A large maze has a house, with no dots around it. */
function placeGhosts(draft: Draft, hasHouse: boolean): void {
  const { columns, rows, marks, width } = draft;
  const left = columns[HOME_MARGIN]!;
  const top = rows[draft.homeTop]!;
  const bottom = rows[draft.homeBottom]!;
  const middle = (width - 1) >> 1;
  if (hasHouse) {
    paint(draft, ' ', left, top, middle, bottom);
    paint(draft, '#', left + 1, top + 1, middle, bottom - 1);
    paint(draft, '_', left + 2, top + 2, middle, bottom - 2);
    paint(draft, '-', middle, top + 1);
    for (const column of [middle - 2, middle, middle + 2]) marks[cellAt(draft, column, top + 3)] = 'G';
  } else {
    paint(draft, ' ', left + 1, top, middle);
  }
  marks[cellAt(draft, middle, top)] = 'G';
}

/** Pacman starts on the middle line, well below the home, where he can go left or right. */
function placePacman(draft: Draft): void {
  const { rows, marks, width, homeBottom } = draft;
  const middle = (width - 1) >> 1;
  const row = rows
    .slice(homeBottom + 2)
    .find((y) => marks[cellAt(draft, middle - 1, y)] === '.' && marks[cellAt(draft, middle, y)] === '.')!;
  paint(draft, ' ', middle, row);
  marks[cellAt(draft, width >> 1, row)] = 'P';
}

/** The same seed and size always give the same maze: 15x15 with thin walls, or 28x31 of blocks. */
export function generateSketch(seed: number, size: MazeSize): Sketch {
  const source = { random: seed | 0 };
  const plan = chooseStreetPlan(source, size);
  const { width, height, columns, rows } = plan;
  const marks = Array<string>(width * height).fill('#');
  const draft = { ...plan, marks };
  const isLarge = size === 'large';
  const tunnels = layStreets(source, draft);
  placeGhosts(draft, isLarge);
  placePacman(draft);
  paint(draft, 'o', columns[0]!, randomBetween(source, rows[0]! + 1, rows[1]! - 1));
  paint(draft, 'o', columns[0]!, randomBetween(source, rows.at(-2)!, rows.at(-1)! - 1));

  // A small maze's corridors run along its very edge, so a thin wall goes round it.
  const lines = new Uint8Array(marks.length).map((_, cell) =>
    isLarge || tunnels.includes(rowOf(plan, cell)) ? 0 : outerSides(plan, cell),
  );
  return { width, height, walls: isLarge ? 'blocks' : 'lines', marks, lines };
}
