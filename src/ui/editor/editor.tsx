import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Point } from '../../engine/state.ts';
import { clamp } from '../../maze/clamp.ts';
import { DIRECTION_NAMES, STEP_X, STEP_Y } from '../../maze/direction.ts';
import { columnOf, isInside, rowOf, type Size } from '../../maze/maze.ts';
import type { Sketch } from '../../maze/sketch.ts';
import { addStyles } from '../parts/add-styles.ts';
import { Icon } from '../parts/icon.tsx';
import styles from './editor.css?inline';
import { applyStroke, isSame } from './edits.ts';
import { followGestures, type Hand } from './gestures.ts';
import { type History, presentOf, record, travel } from './history.ts';
import { CLOSEST, confine, type Lens, placeAt, pull, widestScale } from './lens.ts';
import { review } from './review.ts';
import { Sheet } from './sheet.tsx';
import { type Choice, choicesFor, Face, Key } from './toolbar.tsx';

export { blankSketch } from './blank-sketch.ts';
export { MazePreview } from './maze-preview.tsx';

addStyles(styles);

const ZOOM_STEP = 1.6;
/** A problem is shown with cells of at least this many pixels. */
const LEGIBLE = 20;

/** It is changed in place, as several events may come between two renders. */
interface Desk {
  history: History;
  tool: Choice;
  isMirrored: boolean;
  /** The stroke that is under way. */
  path: readonly Point[];
  cursor: Point;
  lens: Lens;
  stage: Size;
}

interface EditorProps {
  /** Any but the one that was last reported starts a new history. */
  sketch: Sketch;
  /** Called after each stroke that changes something, and after each undo and redo. */
  onChange: (sketch: Sketch) => void;
}

const open = (sketch: Sketch): Omit<Desk, 'stage'> => ({
  history: { sketches: [sketch], at: 0 },
  tool: 'Wall',
  isMirrored: false,
  path: [],
  cursor: { x: sketch.width / 2, y: sketch.height / 2 },
  lens: { x: sketch.width / 2, y: sketch.height / 2, scale: 0 },
});

/** The drawing surface and its tools. It fills the box that it is given. */
export function Editor({ sketch, onChange }: EditorProps): VNode {
  const [desk] = useState<Desk>(() => ({ ...open(sketch), stage: { width: 1, height: 1 } }));
  const [, render] = useState({});
  useMemo(() => isSame(sketch, presentOf(desk.history)) || Object.assign(desk, open(sketch)), [sketch]);
  const change = (changes: Partial<Desk>): void => {
    Object.assign(desk, changes);
    render({});
  };

  const { history, tool, isMirrored, path, stage } = desk;
  const present = presentOf(history);
  const choices = choicesFor(present.walls === 'lines');
  const settled = useMemo(() => review(present), [present]);
  const drawn = (points: readonly Point[]): Sketch =>
    tool === 'Move' || points.length === 0
      ? present
      : applyStroke(present, settled.maze, { tool, path: points, isMirrored });
  const shown = useMemo(() => (path.length > 0 ? review(drawn(path)) : settled), [settled, path]);
  const lens = (): Lens => confine(desk.lens, present, desk.stage);

  const turnTo = (next: History): void => {
    const isNew = next !== desk.history;
    change({ history: next, path: [] });
    if (isNew) onChange(presentOf(next));
  };
  const paint = (points: readonly Point[]): void => turnTo(record(desk.history, drawn(points)));
  const step = (steps: number): void => turnTo(travel(desk.history, steps));
  const zoom = (factor: number): void => change({ lens: { ...lens(), scale: lens().scale * factor } });
  const mirror = (): void => change({ isMirrored: !isMirrored });

  const hand = useRef<Hand>(null);
  hand.current = {
    draw(points) {
      const places = points.map((point) => placeAt(lens(), point));
      const { x, y } = places[0]!;
      const startsOffMaze = Math.max(-x, -y, x - present.width, y - present.height) > 0.5;
      if (tool === 'Move' || (desk.path.length === 0 && startsOffMaze)) return false;
      change({ path: [...desk.path, ...places] });
      return true;
    },
    endStroke: (isKept) => paint(isKept ? desk.path : []),
    pull: (from, to, factor) => change({ lens: pull(lens(), from, to, factor) }),
  };
  const stageRef = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = stageRef.current!;
    followGestures(element, () => hand.current!);
    const observer = new ResizeObserver(() =>
      change({ stage: { width: element.clientWidth || 1, height: element.clientHeight || 1 } }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  // Thin walls lie between the cells, so for them the cursor moves by halves.
  const stride = tool === 'Thin wall' ? 0.5 : 1;
  const snap = (value: number): number => (stride < 1 ? value : Math.floor(value) + 0.5);
  const cursor = { x: snap(desk.cursor.x), y: snap(desk.cursor.y) };
  const pointAt = ({ x, y }: Point, scale = lens().scale): void => {
    const follow = (middle: number, place: number, pixels: number): number => {
      const reach = Math.max(pixels / scale / 2 - 2, 0);
      return clamp(middle, place - reach, place + reach);
    };
    change({
      cursor: { x, y },
      lens: { scale, x: follow(lens().x, x, stage.width), y: follow(lens().y, y, stage.height) },
    });
  };
  const culprit = shown.faults[0] ?? shown.defaults[0];
  const showCulprit = (): void => {
    if (culprit === undefined) return;
    const place = { x: columnOf(present, culprit) + 0.5, y: rowOf(present, culprit) + 0.5 };
    change({ cursor: place, lens: { ...place, scale: Math.max(lens().scale, LEGIBLE) } });
  };

  const onStageKey = (event: KeyboardEvent): void => {
    const direction = DIRECTION_NAMES.findIndex((name) => event.key.toLowerCase() === `arrow${name}`);
    if (direction >= 0) {
      const next = { x: cursor.x + STEP_X[direction]! * stride, y: cursor.y + STEP_Y[direction]! * stride };
      // At the edge a fresh press is left to move the focus.
      if (isInside(present, next.x, next.y)) {
        pointAt(next);
        if (event.shiftKey && stride === 1) paint([cursor, next]);
      } else if (!event.repeat) return;
    } else if (event.key === ' ' || event.key === 'Enter') paint([cursor]);
    else return;
    event.preventDefault();
  };
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.altKey || (event.target as Element).matches('input,textarea,select')) return;
      const shortcuts: Record<string, () => void> =
        event.ctrlKey || event.metaKey
          ? { z: () => step(event.shiftKey ? 1 : -1), y: () => step(1) }
          : {
              '+': () => zoom(ZOOM_STEP),
              '=': () => zoom(ZOOM_STEP),
              '-': () => zoom(1 / ZOOM_STEP),
              x: mirror,
            };
      if (!event.ctrlKey && !event.metaKey)
        choices.forEach((choice, index) => (shortcuts[(index + 1) % 10] = () => change({ tool: choice })));
      const shortcut = shortcuts[event.key.toLowerCase()];
      if (!shortcut || stageRef.current!.offsetParent === null) return;
      event.preventDefault();
      shortcut();
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  });

  const { scale } = lens();
  return (
    <div class="editor">
      <div>
        <div
          ref={stageRef}
          class="easel"
          role="application"
          aria-label="Maze"
          aria-description="Arrows move, Space paints, and digits choose a tool."
          tabIndex={0}
          onKeyDown={onStageKey}
          // A gamepad's A arrives as a click that no pointer made.
          onClick={({ isTrusted }) => isTrusted || paint([cursor])}
        >
          <Sheet review={shown} lens={lens()} stage={stage} cursor={cursor} isMirrored={isMirrored} />
          <p aria-live="polite">
            <small key={tool}>{tool}</small>
            <span class="unseen">
              {' '}
              · row {Math.floor(cursor.y) + 1}, column {Math.floor(cursor.x) + 1}
            </span>
          </p>
        </div>
        <div class="remark">
          <button type="button" class={shown.faults.length > 0 ? 'fault' : ''} onClick={showCulprit}>
            <Icon name={culprit === undefined ? 'check' : 'target'} />
            <span aria-live="polite" aria-busy={path.length > 0}>
              {shown.remark}
            </span>
          </button>
          <Key
            label="Zoom out"
            shortcut="-"
            isSpent={scale <= widestScale(present, stage)}
            onPress={() => zoom(1 / ZOOM_STEP)}
          >
            -
          </Key>
          <Key label="Zoom in" shortcut="+" isSpent={scale >= CLOSEST} onPress={() => zoom(ZOOM_STEP)}>
            +
          </Key>
        </div>
        <div class="kit" role="group" aria-label="Tools">
          {choices.map((choice, index) => (
            <Key
              key={choice}
              label={choice}
              shortcut={(index + 1) % 10}
              look="tool"
              isOn={choice === tool}
              onPress={() => change({ tool: choice })}
            >
              <Face choice={choice} />
            </Key>
          ))}
          <Key label="Mirror" shortcut="X" look="mirror" isOn={isMirrored} onPress={mirror}>
            <Icon name="left" />
            <Icon name="right" />
          </Key>
          <Key label="Undo" shortcut="Ctrl+Z" look="undo" isSpent={history.at === 0} onPress={() => step(-1)}>
            <Icon name="replay" />
          </Key>
          <Key
            label="Redo"
            shortcut="Ctrl+Y"
            isSpent={travel(history, 1) === history}
            onPress={() => step(1)}
          >
            <Icon name="replay" />
          </Key>
        </div>
      </div>
    </div>
  );
}
