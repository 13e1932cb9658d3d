import type { Point } from '../../../engine/state.ts';
import { clamp } from '../../../maze/clamp.ts';
import { type Direction, STEP_X, STEP_Y } from '../../../maze/direction.ts';
import { columnOf, isInside, rowOf, type Size } from '../../../maze/maze.ts';
import type { Sketch } from '../../../maze/sketch.ts';
import { writeSketch } from '../../../maze/write-maze.ts';
import { checkSketch, type SketchCheck } from './check-sketch.ts';
import { applyStroke, type Tool } from './edits.ts';
import type { GestureTarget } from './gestures.ts';
import { type History, presentOf, record, travel } from './history.ts';
import { confine, placeAt, pull, type Viewport } from './viewport.ts';

export type Choice = Tool | 'Move';

const ZOOM_STEP = 1.6;
/** A problem is shown with cells of at least this many pixels. */
const LEGIBLE = 20;
/** Cells kept between the cursor and the edge of the stage. */
const CURSOR_MARGIN = 2;

export interface EditorListener {
  /** Called after each stroke that changes something, and after each undo and redo. */
  onChange(sketch: Sketch): void;
  /** Called after anything that shows. */
  redraw(): void;
}

/** One maze being drawn, and all that can be done to it. It needs no browser. */
export class EditorModel implements GestureTarget {
  history: History;
  tool: Choice;
  isMirrored = false;
  stage: Size = { width: 1, height: 1 };
  /** The stroke that is under way. */
  path: readonly Point[] = [];
  #settled: SketchCheck;
  #shown: SketchCheck | undefined;
  #cursor: Point;
  #viewport: Viewport;
  #listener: EditorListener | undefined;

  constructor(sketch: Sketch) {
    this.history = { sketches: [sketch], at: 0 };
    this.tool = sketch.walls === 'lines' ? 'Thin wall' : 'Wall';
    this.#settled = checkSketch(sketch);
    this.#cursor = { x: sketch.width / 2, y: sketch.height / 2 };
    this.#viewport = { ...this.#cursor, scale: 0 };
  }

  /** A model outlasts the page that shows it, but a stroke that was under way does not. */
  listen(listener: EditorListener): void {
    this.#listener = listener;
    this.path = [];
  }

  get sketch(): Sketch {
    return presentOf(this.history);
  }

  /** The maze with the stroke that is under way. It is worked out once for all the moves of a frame. */
  get shown(): SketchCheck {
    return this.path.length > 0 ? (this.#shown ??= checkSketch(this.#drawn(this.path))) : this.#settled;
  }

  get viewport(): Viewport {
    return confine(this.#viewport, this.sketch, this.stage);
  }

  /** Thin walls lie between the cells, so for them it moves by halves. */
  get cursor(): Point {
    const { x, y } = this.#cursor;
    return this.tool === 'Thin wall' ? { x, y } : { x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 };
  }

  /** The cell that the remark is about. */
  get markedCell(): number | undefined {
    return this.shown.faults[0] ?? this.shown.defaults[0];
  }

  set(changes: Partial<Pick<EditorModel, 'tool' | 'isMirrored' | 'stage'>>): void {
    Object.assign(this, changes);
    this.#listener?.redraw();
  }

  /** Takes up a sketch that was changed elsewhere. The undo steps go, as each would wipe that change out. */
  follow(sketch: Sketch): void {
    if (writeSketch(sketch) === writeSketch(this.sketch)) return;
    this.history = { sketches: [sketch], at: 0 };
    this.#settled = checkSketch(sketch);
    this.#shown = undefined;
    this.#listener?.redraw();
  }

  draw(points: Point[]): boolean {
    const { viewport, sketch } = this;
    const places = points.map((point) => placeAt(viewport, point));
    const { x, y } = places[0]!;
    const startsOffMaze = Math.max(-x, -y, x - sketch.width, y - sketch.height) > 0.5;
    if (this.tool === 'Move' || (this.path.length === 0 && startsOffMaze)) return false;
    this.path = [...this.path, ...places];
    this.#shown = undefined;
    this.#listener?.redraw();
    return true;
  }

  endStroke(isKept: boolean): void {
    this.paint(isKept ? this.path : []);
  }

  pull(from: Point, to: Point, factor: number): void {
    this.#look(pull(this.viewport, from, to, factor));
  }

  paint(points: readonly Point[] = [this.cursor]): void {
    this.#turnTo(record(this.history, this.#drawn(points)));
  }

  /** -1 undoes, and 1 redoes. */
  step(steps: number): void {
    this.#turnTo(travel(this.history, steps));
  }

  /** 1 is nearer, and -1 further. */
  zoom(steps: number): void {
    this.#look({ ...this.viewport, scale: this.viewport.scale * ZOOM_STEP ** steps });
  }

  /** False at the maze's edge. */
  moveCursor(direction: Direction, paints: boolean): boolean {
    const { cursor, viewport, stage } = this;
    const stride = this.tool === 'Thin wall' ? 0.5 : 1;
    const next = { x: cursor.x + STEP_X[direction] * stride, y: cursor.y + STEP_Y[direction] * stride };
    if (!isInside(this.sketch, next.x, next.y)) return false;
    const follow = (middle: number, place: number, pixels: number): number => {
      const reach = Math.max(pixels / viewport.scale / 2 - CURSOR_MARGIN, 0);
      return clamp(middle, place - reach, place + reach);
    };
    this.#cursor = next;
    this.#look({
      ...viewport,
      x: follow(viewport.x, next.x, stage.width),
      y: follow(viewport.y, next.y, stage.height),
    });
    if (paints && stride === 1) this.paint([cursor, next]);
    return true;
  }

  showMarkedCell(): void {
    const { markedCell, sketch } = this;
    if (markedCell === undefined) return;
    this.#cursor = { x: columnOf(sketch, markedCell) + 0.5, y: rowOf(sketch, markedCell) + 0.5 };
    this.#look({ ...this.#cursor, scale: Math.max(this.viewport.scale, LEGIBLE) });
  }

  #drawn(path: readonly Point[]): Sketch {
    const { sketch, tool, isMirrored } = this;
    if (tool === 'Move' || path.length === 0) return sketch;
    return applyStroke(sketch, this.#settled.maze, { tool, path, isMirrored });
  }

  #look(viewport: Viewport): void {
    this.#viewport = viewport;
    this.#listener?.redraw();
  }

  #turnTo(history: History): void {
    const isNew = history !== this.history;
    this.history = history;
    this.path = [];
    if (isNew) this.#settled = checkSketch(this.sketch);
    this.#listener?.redraw();
    if (isNew) this.#listener?.onChange(this.sketch);
  }
}
