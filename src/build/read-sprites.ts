import type { Derivation, Drawing, SpriteSheet } from '../games/sprite-sheet.ts';

type Palette = SpriteSheet['palette'];

function readColour(row: string): [character: string, colour: string] {
  const [, character, colour] = /^(\S) +(#[\da-f]{6})$/i.exec(row) ?? [];
  if (!character || !colour)
    throw new Error(`The palette line "${row}" is not one character and a #rrggbb colour.`);
  return [character, colour];
}

function readDrawing(name: string, rows: readonly string[], palette: Palette): Drawing {
  const strips = rows.map((row) => row.split(/ +/));
  const [top] = strips;
  if (!top) throw new Error(`Sprite ${name} has no rows.`);
  const width = top[0]!.length;
  strips.forEach((strip, row) => {
    if (strip.length !== top.length || strip.some((part) => part.length !== width)) {
      throw new Error(`Row ${row + 1} of sprite ${name} is not ${top.length} frames of ${width} pixels.`);
    }
    const unknown = strip
      .join('')
      .split('')
      .find((pixel) => pixel !== '.' && !palette[pixel]);
    if (unknown) throw new Error(`Sprite ${name} uses "${unknown}", which is not in the palette.`);
  });
  return { width, frames: top.map((_, frame) => strips.map((strip) => strip[frame]).join('')) };
}

function readDerivation(name: string, words: readonly string[], sheet: SpriteSheet): Derivation {
  const [from = '', ...edits] = words;
  if (!sheet.sprites[from]) throw new Error(`Sprite ${name} needs ${from} to be drawn above it.`);
  const isKnown = (edit: string): boolean =>
    /^(mirror|flip|turn|.>\.)$/.test(edit) || (/^.>.$/.test(edit) && edit[2]! in sheet.palette);
  const unknown = edits.find((edit) => !isKnown(edit));
  if (unknown) throw new Error(`Sprite ${name} has an unknown edit or colour: ${unknown}.`);
  return { from, edits };
}

/** Reads a `.sprites` file, as described in docs/assets.md. */
export function readSprites(text: string): SpriteSheet {
  const palette: Record<string, string> = {};
  const sprites: Record<string, Drawing | Derivation> = {};
  const sheet = { palette, sprites };
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'));
  for (const section of lines.join('\n').split(/\n(?=sprite |palette\n)/)) {
    const [heading = '', ...rows] = section.split('\n');
    const [keyword, name = '', equals, ...words] = heading.split(/ +/);
    if (keyword === 'palette') Object.assign(palette, Object.fromEntries(rows.map(readColour)));
    else if (keyword !== 'sprite') throw new Error(`Expected "palette" or "sprite NAME", not "${heading}".`);
    else sprites[name] = equals ? readDerivation(name, words, sheet) : readDrawing(name, rows, palette);
  }
  return sheet;
}
