import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Sketch } from '../../../maze/sketch.ts';
import { whenWiped } from '../../../platform/page.ts';
import { releaseSurface } from '../../../view/surface.ts';
import { checkSketch } from './check-sketch.ts';
import { MazeCanvas } from './maze-canvas.ts';

/** The longest side of each size of picture, in pixels. The largest maze at its own size would take 16 MB. */
const SIDES = { large: 512, small: 256 } as const;

/** A picture of a sketch, with its problems and default starts marked. It fits the box that it is given. */
export function MazePreview({
  sketch,
  size = 'large',
}: {
  sketch: Sketch;
  size?: keyof typeof SIDES;
}): VNode {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current!;
    const paint = (): void => {
      const checked = checkSketch(sketch);
      const picture = new MazeCanvas(checked.maze);
      picture.paint(checked);
      const whole = picture.surface.canvas;
      const room = SIDES[size] / Math.max(whole.width, whole.height);
      // A small maze is enlarged by whole pixels, which keeps it sharp.
      const scale = Math.floor(room) || room;
      canvas.width = whole.width * scale;
      canvas.height = whole.height * scale;
      const surface = canvas.getContext('2d')!;
      surface.imageSmoothingEnabled = scale < 1;
      surface.imageSmoothingQuality = 'high';
      surface.drawImage(whole, 0, 0, canvas.width, canvas.height);
      picture.release();
    };
    paint();
    return whenWiped(canvas, paint);
  }, [sketch]);
  useLayoutEffect(() => {
    const surface = ref.current!.getContext('2d')!;
    return () => releaseSurface(surface);
  }, []);
  return (
    <canvas
      ref={ref}
      class="maze-preview"
      role="img"
      aria-label={`A maze of ${sketch.width} by ${sketch.height} cells`}
    />
  );
}
