import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Point } from '../../engine/state.ts';
import type { Size } from '../../maze/maze.ts';
import { whenWiped } from '../../platform/page.ts';
import type { Lens } from './lens.ts';
import { Picture } from './picture.ts';
import type { Review } from './review.ts';

/** Device pixels to a cell. With fewer, hard-edged pixels would look uneven. */
const SHARP_FROM = 40;

const px = (length: number): string => `${length}px`;

interface SheetProps {
  review: Review;
  lens: Lens;
  stage: Size;
  cursor: Point;
  isMirrored: boolean;
}

/** The maze under the lens. The style sheet moves and scales its picture, which is painted at its own size. */
export function Sheet({ review, lens, stage, cursor, isMirrored }: SheetProps): VNode {
  const { width, height } = review.maze;
  const { x, y, scale } = lens;
  const ref = useRef<HTMLDivElement>(null);
  const picture = useMemo(() => new Picture(review.maze), [width, height]);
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
      picture.paint(review, [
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
  }, [review, x, y, scale, stage]);
  return (
    <div
      ref={ref}
      class="paper"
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
