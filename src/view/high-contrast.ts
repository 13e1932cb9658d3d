import plainSheet from '../../assets/sprites/high-contrast.sprites';
import type { Look } from '../games/look.ts';
import type { Drawing, SpriteSheet } from '../games/sprite-sheet.ts';
import { findPicture, type Picture } from './picture.ts';
import { plainWalls } from './plain-walls.ts';

const FLOOR = '#000000';
/** Not white, so that an outlined actor stands out from the wall beside it. */
const WALL = '#4de1ff';
/** No palette can use a space, so it is free for the outline. */
const OUTLINE = { ' ': '#ffffff' };
/** Anything smaller is a mark or a part of a face, which an outline would blot. */
const LEAST_OUTLINED = 12;
/** Room for the wide actors of a game that is drawn in tiles. */
const TILED_CLEARANCE = 11;
const NOTHING: Drawing = { width: 2, frames: ['....'] };

function outline({ width, height, frames }: Picture): Drawing {
  const grow = (frame: string): string => {
    const at = (x: number, y: number): string =>
      x >= 0 && x < width && y >= 0 && y < height ? frame[y * width + x]! : '.';
    let grown = '';
    for (let y = -1; y <= height; y++) {
      for (let x = -1; x <= width; x++) {
        const isEdge =
          at(x, y) === '.' && at(x - 1, y) + at(x + 1, y) + at(x, y - 1) + at(x, y + 1) !== '....';
        grown += isEdge ? ' ' : at(x, y);
      }
    }
    return grown;
  };
  return { width: width + 2, frames: frames.map(grow) };
}

function redraw(sheet: SpriteSheet, name: string): Drawing {
  if (name.endsWith('.glow')) return NOTHING;
  const picture = findPicture([sheet], name);
  return Math.min(picture.width, picture.height) < LEAST_OUTLINED || name.startsWith('eyes.')
    ? picture
    : outline(picture);
}

const outlinedSheets = new WeakMap<SpriteSheet, SpriteSheet>();

function outlineSheet(sheet: SpriteSheet): SpriteSheet {
  if (!outlinedSheets.has(sheet)) {
    const sprites = Object.fromEntries(Object.keys(sheet.sprites).map((name) => [name, redraw(sheet, name)]));
    outlinedSheets.set(sheet, { palette: { ...sheet.palette, ...OUTLINE }, sprites });
  }
  return outlinedSheets.get(sheet)!;
}

/** Any game on a black floor, with plain bright walls and food, outlined actors and no scenery. */
export function inHighContrast(look: Look): Look {
  return {
    ...look,
    palette: { ...look.palette, floor: FLOOR, wall: WALL },
    sheets: [...look.sheets.map(outlineSheet), plainSheet],
    walls(level) {
      const walls = look.walls(level);
      return plainWalls(WALL, FLOOR, 'clearance' in walls ? walls.clearance : TILED_CLEARANCE);
    },
    paintScenery() {},
  };
}
