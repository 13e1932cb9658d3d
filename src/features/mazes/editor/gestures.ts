import type { Point } from '../../../engine/state.ts';

/** Points are in CSS pixels from the middle of the stage. */
export interface GestureTarget {
  /** Lengthens the stroke, or starts one. False if the maze is to be dragged instead. */
  draw(points: Point[]): boolean;
  endStroke(isKept: boolean): void;
  pull(from: Point, to: Point, factor: number): void;
}

/** How far the wheel turns, in pixels, to double the size. */
const WHEEL_DOUBLING = 300;

/** One finger or the main button draws. Two fingers, any other button and the wheel move the view. */
export function followGestures(stage: HTMLElement, target: GestureTarget): void {
  const pointers = new Map<number, Point>();
  let isDrawing = false;
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { x, y, width, height } = stage.getBoundingClientRect();
    return { x: clientX - x - width / 2, y: clientY - y - height / 2 };
  };
  /** The middle of the fingers, and the distance between them. */
  const measureFingers = (): [Point, number] => {
    const [one, other = one] = [...pointers.values()] as [Point, Point?];
    const middle = { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
    return [middle, Math.hypot(one.x - other.x, one.y - other.y) || 1];
  };
  const endStroke = (isKept: boolean): void => {
    if (isDrawing) target.endStroke(isKept);
    isDrawing = false;
  };

  stage.onpointerdown = (event) => {
    stage.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    // The first finger of a pinch has already drawn, so the second takes that back.
    endStroke(false);
    isDrawing = pointers.size === 1 && event.button === 0 && target.draw([pointOf(event)]);
  };
  stage.onpointermove = (event) => {
    if (!pointers.has(event.pointerId)) return;
    const [from, span] = measureFingers();
    pointers.set(event.pointerId, pointOf(event));
    const [to, newSpan] = measureFingers();
    // A slow frame merges moves, which would cut a fast stroke's corners. Safari 16 does not keep them.
    if (isDrawing) target.draw([...(event.getCoalescedEvents?.() ?? []), event].map(pointOf));
    else target.pull(from, to, newSpan / span);
  };
  stage.onpointerup = stage.onpointercancel = ({ pointerId, type }) => {
    if (pointers.delete(pointerId)) endStroke(type === 'pointerup');
  };
  stage.onwheel = (event) => {
    event.preventDefault();
    target.pull(pointOf(event), pointOf(event), 2 ** (-event.deltaY / WHEEL_DOUBLING));
  };
  // Even under `touch-action: none`, Chromium takes a flick for a fling and swallows the tap that follows.
  for (const type of ['touchmove', 'contextmenu'])
    stage.addEventListener(type, (event) => event.preventDefault());
}
