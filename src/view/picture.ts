import type { Drawing, SpriteSheet } from '../games/sprite-sheet.ts';

/** A sprite with its edits carried out, and the colours of its characters. */
export interface Picture extends Drawing {
  readonly height: number;
  readonly palette: SpriteSheet['palette'];
}

function edit(picture: Picture, how: string): Picture {
  const { width, height, frames } = picture;
  if (how[1] === '>')
    return { ...picture, frames: frames.map((frame) => frame.replaceAll(how[0]!, how[2]!)) };
  const size = how === 'turn' ? { width: height, height: width } : { width, height };
  const sourceOf = (x: number, y: number): number => {
    if (how === 'turn') return (height - 1 - x) * width + y;
    return how === 'flip' ? (height - 1 - y) * width + x : y * width + width - 1 - x;
  };
  const move = (frame: string): string =>
    frame.replace(
      /./g,
      (_, index: number) => frame[sourceOf(index % size.width, Math.floor(index / size.width))]!,
    );
  return { ...picture, ...size, frames: frames.map(move) };
}

/** The sprite of this name in the last sheet that has one. */
export function findPicture(sheets: readonly SpriteSheet[], name: string): Picture {
  const sheet = sheets.findLast(({ sprites }) => name in sprites);
  const sprite = sheet?.sprites[name];
  if (!sheet || !sprite) throw new Error(`No sprite is named ${name}.`);
  if ('from' in sprite) return sprite.edits.reduce(edit, findPicture([sheet], sprite.from));
  return { ...sprite, height: sprite.frames[0]!.length / sprite.width, palette: sheet.palette };
}

/** Visits each pixel that is not clear, with the frames laid one under another. */
export function eachPixel(picture: Picture, visit: (x: number, y: number, colour: string) => void): void {
  const pixels = picture.frames.join('');
  for (let index = 0; index < pixels.length; index++) {
    const colour = picture.palette[pixels[index]!];
    if (colour) visit(index % picture.width, Math.floor(index / picture.width), colour);
  }
}
