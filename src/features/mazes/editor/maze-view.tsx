import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Point } from '../../../engine/state.ts';
import type { Size } from '../../../maze/maze.ts';
import { whenWiped } from '../../../platform/page.ts';
import type { Viewport } from './viewport.ts';
import { MazeCanvas } from './maze-canvas.ts';
import type { SketchCheck } from './check-sketch.ts';

/** Device pixels to a cell. With fewer, hard-edged pixels would look uneven. */
const SHARP_FROM = 40;

const px = (length: number): string => `${length}px`;

interface MazeViewProps {
  checked: SketchCheck;
  viewport: Viewport;
  stage: Size;
  cursor: Point;
  isMirrored: boolean;
}

/** The maze under the viewport. The style sheet moves and scales its picture, which is painted at its own size. */
export function MazeView({ checked, viewport, stage, cursor, isMirrored }: MazeViewProps): VNode {
  const { width, height } = checked.maze;
  const { x, y, scale } = viewport;
  const ref = useRef<HTMLDivElement>(null);
  const picture = useMemo(() => new MazeCanvas(checked.maze), [width, height]);
  const { canvas } = picture.surface;
  useLayoutEffect(() => {
    ref.current!.prepend(canvas);
    return () => {
      canvas.remove();
      picture.release();
    };
  }, [picture]);
  useLayoutEffect(() => {
    const [across, down] = [stage.width / scale / 2, stage.height / scale / 2];
    const paint = (): void =>
      picture.paint(checked, [
        Math.floor(x - across),
        Math.floor(y - down),
        Math.ceil(x + across),
        Math.ceil(y + down),
      ]);
    paint();
    return whenWiped(canvas, () => {
      picture.forget();
      paint();
    });
  }, [checked, x, y, scale, stage]);
  return (
    <div
      ref={ref}
      class="maze-view"
      style={{
        '--cell': px(scale),
        width: px(width * scale),
        height: px(height * scale),
        left: px(stage.width / 2 - x * scale),
        top: px(stage.height / 2 - y * scale),
        imageRendering: scale * devicePixelRatio > SHARP_FROM ? 'pixelated' : 'auto',
      }}
    >
      <u hidden={!isMirrored} />
      <b style={{ left: px(cursor.x * scale), top: px(cursor.y * scale) }} />
    </div>
  );
}
