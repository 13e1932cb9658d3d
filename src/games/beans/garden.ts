import { isWithin, pointOf } from '../../engine/movement.ts';
import type { Point } from '../../engine/state.ts';
import { DOWN, has, RIGHT } from '../../maze/direction.ts';
import { CELL, DOT, type Maze, SOLID, WALLS } from '../../maze/maze.ts';
import type { Brush } from '../look.ts';
import type { BeansGame } from './rules.ts';
import { nestCell } from './table.ts';

const HALF = CELL / 2;
const DARK_SOIL = '#4a2a18';
const LIGHT_SOIL = '#7d4d2e';
const FURROW = '#3a2012';
const STRAW = ['#c9a55e', '#ab7d3c', '#8a5a28', '#66391a', '#40220f'];
/** Among beans, the nest is small enough to keep clear of them. */
const NEST = { radius: 19, crampedRadius: 10, twigs: 320 } as const;

/** Turning by this much each time spreads things evenly round a circle. */
const GOLDEN_ANGLE = 2.4;

/** From the ground up, with each one's offset: the low sun throws shadows down and to the right. */
const HEDGE_LAYERS = [
  ['hedge.shadow', 2, 4],
  ['hedge.side', 0, 2],
  ['hedge', 0, -1],
] as const;

/** A number below `range` that looks random, and is always the same for one seed. */
const hashBelow = (seed: number, range: number): number =>
  (Math.imul(seed ** 2 + 7, 0x9e3779b1) >>> 16) % range;

/** A solid cell with no path beside it is a bed. It is left fallow, as vegetables would be taken for spooks. */
const isBed = ({ terrain, cells }: Maze, cell: number): boolean =>
  terrain[cell] === SOLID && !(cells[cell]! & WALLS);

const isHedge = (maze: Maze, cell: number): boolean => maze.terrain[cell] === SOLID && !isBed(maze, cell);

function paintGround(brush: Brush, maze: Maze, cell: number): void {
  const at = pointOf(maze, cell);
  if (isBed(maze, cell)) {
    brush.fill(DARK_SOIL, at.x - HALF, at.y - HALF, 2 * CELL, 2 * CELL);
    for (let y = at.y - HALF + 2; y < at.y + CELL + HALF; y += 4)
      brush.fill(FURROW, at.x - HALF, y, 2 * CELL, 1);
  } else {
    // Crumbs lie on the cell's edges, clear of its bean.
    brush.fill(LIGHT_SOIL, at.x + hashBelow(cell, 14), at.y + 13 + hashBelow(cell, 3), 2, 1);
    brush.fill(DARK_SOIL, at.x + 13 + hashBelow(cell, 3), at.y + hashBelow(cell, 13), 1, 1);
  }
}

/** Where clumps of hedge grow: on each of its cells, and halfway to the next where no wall bit parts them. */
function clumpsOf(maze: Maze, cells: readonly number[]): Point[] {
  return cells.flatMap((cell) => {
    if (!isHedge(maze, cell)) return [];
    const walls = maze.cells[cell]!;
    const { x, y } = pointOf(maze, cell);
    const clumps = [{ x, y }];
    if (!has(walls, RIGHT) && isHedge(maze, cell + 1)) clumps.push({ x: x + HALF, y });
    if (!has(walls, DOWN) && isHedge(maze, cell + maze.width)) clumps.push({ x, y: y + HALF });
    return clumps;
  });
}

/** Twigs laid across one another in widening rings, darkest in the hollow. */
function paintNest(brush: Brush, maze: Maze): void {
  const at = pointOf(maze, nestCell(maze));
  const isCramped = maze.cells.some(
    (byte, cell) => byte & DOT && isWithin(maze, at, pointOf(maze, cell), 1.5 * CELL),
  );
  const radius = isCramped ? NEST.crampedRadius : NEST.radius;
  for (let twig = 0; twig < NEST.twigs; twig++) {
    const fraction = Math.sqrt(twig / NEST.twigs);
    const angle = twig * GOLDEN_ANGLE;
    const slant = angle + (hashBelow(twig, 7) - 3) / 10;
    const colour = STRAW[fraction < 0.62 ? 3 + hashBelow(twig, 2) : hashBelow(twig, 4)]!;
    for (let along = -radius / 3; along < radius / 3; along++) {
      const x = at.x + HALF + Math.round(radius * fraction * Math.cos(angle) - along * Math.sin(slant));
      const y = at.y + HALF + Math.round(radius * fraction * Math.sin(angle) + along * Math.cos(slant));
      brush.fill(colour, x - 1, y - 1, 2, 1);
    }
  }
}

export function paintGarden(brush: Brush, { maze }: BeansGame, cells: readonly number[]): void {
  for (const cell of cells) paintGround(brush, maze, cell);
  const clumps = clumpsOf(maze, cells);
  for (const [sprite, dx, dy] of HEDGE_LAYERS) for (const at of clumps) brush.draw(sprite, 0, at, dx, dy);
  for (const at of clumps) {
    const sprite = ['blossom', 'leaves', 'leaves', 'leaves', 'leaves'][
      hashBelow((at.x + 2 * maze.width * at.y) / HALF, 16)
    ];
    if (sprite) brush.draw(sprite, 0, at, 0, -1);
  }
  if (cells.includes(nestCell(maze))) paintNest(brush, maze);
}
