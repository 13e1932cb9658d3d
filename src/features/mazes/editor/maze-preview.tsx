import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Sketch } from '../../../maze/sketch.ts';
import { whenWiped } from '../../../platform/page.ts';
import { checkSketch } from './check-sketch.ts';
import { MazeCanvas } from './maze-canvas.ts';

/** In pixels. A list of the largest mazes at their own size would take 16 MB each. */
const LONGEST_SIDE = 512;

/** A picture of a sketch, with its problems and default starts marked. It fits the box that it is given. */
export function MazePreview({ sketch }: { sketch: Sketch }): VNode {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current!;
    const paint = (): void => {
      const checked = checkSketch(sketch);
      const picture = new MazeCanvas(checked.maze);
      picture.paint(checked);
      const whole = picture.surface.canvas;
      const room = LONGEST_SIDE / Math.max(whole.width, whole.height);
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
  return (
    <canvas
      ref={ref}
      class="maze-preview"
      role="img"
      aria-label={`A maze of ${sketch.width} by ${sketch.height} cells`}
    />
  );
}
