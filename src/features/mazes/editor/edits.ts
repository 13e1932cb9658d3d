// What each tool does to a sketch. Places are measured in cells, from the maze's top left corner.
import type { Point } from '../../../engine/state.ts';
import { clamp } from '../../../maze/clamp.ts';
import { type Direction, DIRECTIONS, LEFT, opposite, STEP_X, UP } from '../../../maze/direction.ts';
import { cellAt, columnOf, DOOR, HOME, isInside, type Maze, neighbourOf, rowOf } from '../../../maze/maze.ts';
import { hasLine, isGhostMark, LIMITS, type Sketch } from '../../../maze/sketch.ts';
import { draftOf, putMark, setLine } from './draft.ts';
import { removeHouse, strokeHouse } from './house-edits.ts';

const MARKS = { Wall: '#', Dot: '.', Yummy: 'o', Start: 'P', Ghost: 'G', Barrier: '=', Erase: ' ' };

export type Tool = keyof typeof MARKS | 'Tunnel' | 'Thin wall' | 'House';

export interface Stroke {
  readonly tool: Tool;
  readonly path: readonly Point[];
  readonly isMirrored: boolean;
}

/** A tap of the eraser this near a thin wall means the wall, not the cell. */
const EDGE_REACH = 0.25;

/** The squares that a path passes through. Each shares a side with the last, however fast the target was. */
function trace(path: readonly Point[], snap: (value: number) => number): Point[] {
  let [x, y] = [snap(path[0]!.x), snap(path[0]!.y)];
  const squares = [{ x, y }];
  for (const point of path) {
    const [dx, dy] = [snap(point.x) - x, snap(point.y) - y];
    for (let across = 0, down = 0; across + down < Math.abs(dx) + Math.abs(dy); squares.push({ x, y })) {
      if ((across + 0.5) / Math.abs(dx) < (down + 0.5) / Math.abs(dy)) {
        across++;
        x += Math.sign(dx);
      } else {
        down++;
        y += Math.sign(dy);
      }
    }
  }
  return squares;
}

/** The side of a box that is nearest to a point in it, and how near. */
function nearestSide(x: number, y: number, width = 1, height = 1): [Direction, number] {
  const gaps = [x, y, width - x, height - y];
  const least = Math.min(...gaps);
  return [gaps.indexOf(least) as Direction, least];
}

const nearestCell = (sketch: Sketch, { x, y }: Point): number =>
  cellAt(sketch, clamp(Math.floor(x), 0, sketch.width - 1), clamp(Math.floor(y), 0, sketch.height - 1));

export const isSameSketch = (one: Sketch, other: Sketch): boolean =>
  one.width === other.width &&
  one.height === other.height &&
  one.walls === other.walls &&
  one.marks.every((mark, cell) => mark === other.marks[cell] && one.lines[cell] === other.lines[cell]);

/** The sketch after a stroke. `maze` is what the sketch built before it. */
export function applyStroke(sketch: Sketch, maze: Maze, { tool, path, isMirrored }: Stroke): Sketch {
  const { width, height } = sketch;
  const draft = draftOf(sketch);
  const { marks } = draft;
  let ghosts = marks.filter(isGhostMark).length;

  const twinOf = (cell: number): number =>
    isMirrored ? cell + width - 1 - 2 * columnOf(sketch, cell) : cell;
  const twinSide = (side: Direction): Direction => (isMirrored && STEP_X[side] ? opposite(side) : side);

  const isBareHouse = (cell: number): boolean =>
    (maze.terrain[cell]! & (HOME | DOOR)) > 0 && !isGhostMark(sketch.marks[cell]!);

  function drawLine(cell: number, side: Direction, isDrawn: boolean): void {
    setLine(draft, cell, side, isDrawn);
    setLine(draft, twinOf(cell), twinSide(side), isDrawn);
  }

  function setMark(cell: number, mark: string): void {
    const old = marks[cell]!;
    if (maze.terrain[cell] === DOOR || (mark === 'G' && (isGhostMark(old) || ghosts >= LIMITS.ghosts)))
      return;
    if (maze.terrain[cell] === HOME) {
      // Only ghosts come and go in a house. Some floor must show beside them, or it would be no house.
      if (mark === ' ' && isGhostMark(old)) marks[cell] = '_';
      if (mark !== 'G' || DIRECTIONS.every((side) => marks[neighbourOf(sketch, cell, side)] !== '_')) return;
    }
    if (mark === 'P' && marks.includes('P')) marks[marks.indexOf('P')] = ' ';
    if (mark === 'G') ghosts++;
    putMark(draft, cell, mark);
  }

  /** Opens a row or a column at both ends, as far in as the first floor. */
  function dig(cell: number, side: Direction): void {
    const [first, step, length] = STEP_X[side]
      ? [cell - columnOf(sketch, cell), 1, width]
      : [columnOf(sketch, cell), width, height];
    const lane = Array.from({ length }, (_, index) => first + index * step);
    const isFloor = (at: number): boolean => marks[at] !== '#';
    const [near, far] = [lane.findIndex(isFloor), lane.findLastIndex(isFloor)];
    if (near < 0) return;
    lane.forEach((at, index) => (index < near || index > far) && setMark(at, ' '));
    setLine(draft, first, STEP_X[side] ? LEFT : UP, false);
  }

  const end = path.at(-1)!;
  const last = nearestCell(sketch, end);
  const [edge, gap] = nearestSide(end.x - columnOf(sketch, last), end.y - rowOf(sketch, last));
  const isLined = hasLine(sketch, last, edge);
  // Thin walls run from corner to corner.
  const squares = trace(path, tool === 'Thin wall' ? Math.round : Math.floor);
  const isTap = squares.length === 1;

  if (tool === 'House') return strokeHouse(sketch, maze, nearestCell(sketch, path[0]!), last, isMirrored);
  if (tool === 'Start') setMark(last, 'P');
  else if (tool === 'Tunnel') {
    const [side] = nearestSide(end.x, end.y, width, height);
    dig(last, side);
    dig(twinOf(last), side);
  } else if (isTap && (tool === 'Thin wall' || (tool === 'Erase' && isLined && gap < EDGE_REACH))) {
    drawLine(last, edge, !isLined);
  } else if (tool === 'Thin wall') {
    squares.slice(1).forEach((to, index) => {
      const from = squares[index]!;
      const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
      if (
        isInside({ width: width + 1, height: height + 1 }, x, y) &&
        (from.x === to.x ? y < height : x < width)
      )
        drawLine(cellAt(sketch, x, y), from.x === to.x ? LEFT : UP, true);
    });
  } else {
    let previous: number | undefined;
    let fillsGaps: boolean | undefined;
    for (const { x, y } of squares) {
      const cell = isInside(sketch, x, y) ? cellAt(sketch, x, y) : undefined;
      if (cell !== undefined) {
        for (const at of [cell, twinOf(cell)]) if (!fillsGaps || marks[at] === ' ') setMark(at, MARKS[tool]);
        // Dots that start on the floor go round all that is drawn, so that a scribble fills the corridors.
        fillsGaps ??= tool === 'Dot' && sketch.marks[cell] !== '#';
        const crossed = DIRECTIONS.find((side) => neighbourOf(sketch, cell, side) === previous);
        if (tool === 'Erase' && crossed !== undefined) drawLine(cell, crossed, false);
      }
      previous = cell;
    }
    const touchesHouse = squares.some((square) => isBareHouse(nearestCell(sketch, square)));
    if (tool === 'Erase' && touchesHouse) removeHouse(draft, maze);
  }
  return draft;
}
