import type { Point } from '../../../src/engine/state.ts';
import type { Brush, Look } from '../../../src/games/look.ts';
import { eachPixel, findPicture } from '../../../src/view/picture.ts';

/** The colour of each pixel that is painted, by place. */
export function paint(look: Look, draw: (brush: Brush) => void, isCalm = false) {
  const pixels = new Map<string, string>();
  const stamp = (name: string, frame: number, at: Point, dx = 0, dy = 0, scale = 1) => {
    const picture = findPicture(look.sheets, name);
    const { width, height, frames } = picture;
    eachPixel({ ...picture, frames: [frames[frame % frames.length]!] }, (x, y, colour) =>
      pixels.set(`${at.x + dx + (x - width / 2) * scale},${at.y + dy + (y - height / 2) * scale}`, colour),
    );
  };
  const drawProgress = (name: string, _: number, at: Point) => stamp(name, 0, at);
  draw({ mayFlash: !isCalm, mayMove: !isCalm, draw: stamp, drawProgress, fill() {} });
  return pixels;
}
