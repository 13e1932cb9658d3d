// Compiles the drawings in assets/font/ into a web font, which `import 'virtual:pixel-font.css'` declares.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import opentype from 'opentype.js';
import type { Plugin } from 'vite';
import wawoff2 from 'wawoff2';

const STYLESHEET = 'virtual:pixel-font.css';
const FAMILY = 'Pocket';
const FIRST_ICON = 0xe000;

// In pixels. The ascent leaves as much room above the capitals as the descent does below, which centres them.
const EM = 8;
const CAP_HEIGHT = 7;
const DESCENT = 2;
const ICON_TOP = CAP_HEIGHT + 1;

/** Font units to a pixel. Small numbers take one byte each. */
const UNIT = 4;

export interface GlyphDrawing {
  name: string;
  rows: string[];
}

export interface PixelGlyph extends GlyphDrawing {
  character: string;
  /** Pixels from the baseline up to the top of the first row. */
  top: number;
  advance: number;
}

/** How opentype.js 2 keeps a font's names; its typings still describe version 1. */
type PlatformNames = Record<'windows', opentype.FontNames>;

type Point = readonly [x: number, y: number];

/** Reads blocks of drawings that stand side by side under a line of their names. */
export function readDrawings(text: string): GlyphDrawing[] {
  const blocks = text
    .replace(/^\/\/.*/gm, '')
    .trim()
    .split(/\n\s*\n/);
  return blocks.flatMap((block) => {
    const [names = [], ...lines] = block.split('\n').map((line) => line.trim().split(/\s+/));
    if (lines.length === 0 || lines.some((line) => line.length !== names.length)) {
      throw new Error(`The font block "${names.join(' ')}" needs one drawing under each name`);
    }
    return names.map((name, column) => {
      const rows = lines.map((line) => line[column]!);
      if (rows.some((row) => row.length !== rows[0]!.length || /[^#.]/.test(row))) {
        throw new Error(`The glyph "${name}" must be a rectangle of # and .`);
      }
      return { name, rows };
    });
  });
}

export function readGlyphs(letters: string, icons: string): PixelGlyph[] {
  return [
    ...readDrawings(letters).map(({ name, rows }) => {
      const character = name === 'space' ? ' ' : name;
      if (character.length !== 1) throw new Error(`The letter "${name}" must be named by one character`);
      return { name, rows, character, top: CAP_HEIGHT, advance: rows[0]!.length + 1 };
    }),
    // Icons have no spacing, so that one alone on a button is centred.
    ...readDrawings(icons).map(({ name, rows }, index) => {
      const character = String.fromCharCode(FIRST_ICON + index);
      return { name, rows, character, top: ICON_TOP, advance: rows[0]!.length };
    }),
  ];
}

/** The corners of each closed outline round the ink, with y down. Holes wind the other way. */
export function traceOutlines(rows: string[]): Point[][] {
  const isInk = (x: number, y: number): boolean => rows[y]?.[x] === '#';
  const edges: { from: Point; to: Point }[] = [];
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (!isInk(x, y)) continue;
      if (!isInk(x - 1, y)) edges.push({ from: [x, y], to: [x, y + 1] });
      if (!isInk(x, y + 1)) edges.push({ from: [x, y + 1], to: [x + 1, y + 1] });
      if (!isInk(x + 1, y)) edges.push({ from: [x + 1, y + 1], to: [x + 1, y] });
      if (!isInk(x, y - 1)) edges.push({ from: [x + 1, y], to: [x, y] });
    }
  });

  const outlines: Point[][] = [];
  while (edges.length > 0) {
    const points: Point[] = [];
    for (let next = 0; next >= 0;) {
      const { to } = edges.splice(next, 1)[0]!;
      points.push(to);
      next = edges.findIndex(({ from }) => from[0] === to[0] && from[1] === to[1]);
    }
    outlines.push(points.filter((_, index) => isCorner(points, index)));
  }
  return outlines;
}

function isCorner(loop: Point[], index: number): boolean {
  const before = loop.at(index - 1)!;
  const after = loop[(index + 1) % loop.length]!;
  return before[0] !== after[0] && before[1] !== after[1];
}

function outlineGlyph({ character, rows, top, advance }: PixelGlyph, index: number): opentype.Glyph {
  const path = new opentype.Path();
  for (const outline of traceOutlines(rows)) {
    outline.forEach(([x, y], index) => path[index === 0 ? 'moveTo' : 'lineTo'](x * UNIT, (top - y) * UNIT));
    path.close();
  }
  return new opentype.Glyph({
    name: `g${index.toString(36)}`,
    unicode: character.charCodeAt(0),
    advanceWidth: advance * UNIT,
    path,
  });
}

export async function compileFont(glyphs: PixelGlyph[]): Promise<Buffer> {
  const missing = new opentype.Glyph({ name: '.notdef', advanceWidth: EM * UNIT, path: new opentype.Path() });
  const inOrder = glyphs.toSorted((a, b) => a.character.charCodeAt(0) - b.character.charCodeAt(0));
  const font = new opentype.Font({
    familyName: FAMILY,
    styleName: 'Regular',
    unitsPerEm: EM * UNIT,
    ascender: (CAP_HEIGHT + DESCENT) * UNIT,
    descender: -DESCENT * UNIT,
    glyphs: [missing, ...inOrder.map(outlineGlyph)],
  });
  // Windows lays lines out by this figure, which would otherwise be the height of the tallest glyph.
  font.tables.os2!.usWinAscent = font.ascender;
  // A web font goes by the name in its @font-face, so the other platforms' copies of the names are dead weight.
  const { fontFamily, fontSubfamily, fullName, postScriptName } = (font.names as unknown as PlatformNames)
    .windows;
  Object.assign(font, { names: { windows: { fontFamily, fontSubfamily, fullName, postScriptName } } });
  return Buffer.from(await wawoff2.compress(withoutDates(Buffer.from(font.toArrayBuffer()))));
}

/** Clears the two dates in the `head` table, so that the same drawings always build to the same bytes. */
function withoutDates(font: Buffer): Buffer {
  const head = font.readUInt32BE(font.indexOf('head') + 8);
  return font.fill(0, head + 20, head + 36);
}

/** Makes `<i data-icon="pause">` show the icon of that name, in the size and colour of the text around it. */
export function iconRules(glyphs: PixelGlyph[]): string {
  return glyphs
    .filter(({ character }) => character.charCodeAt(0) >= FIRST_ICON)
    .map(({ name, character }) => `[data-icon=${name}]::before { content: '${character}'; }`)
    .join('');
}

export function pixelFont(): Plugin {
  const resolvedId = `\0${STYLESHEET}`;
  return {
    name: 'pixel-font',
    resolveId: (id) => (id === STYLESHEET ? resolvedId : undefined),
    async load(id) {
      if (id !== resolvedId) return undefined;
      const read = (name: string): string => {
        const file = resolve(this.environment.config.root, 'assets/font', name);
        this.addWatchFile(file);
        return readFileSync(file, 'utf8');
      };
      const glyphs = readGlyphs(read('letters.txt'), read('icons.txt'));
      const font = (await compileFont(glyphs)).toString('base64');
      return `${iconRules(glyphs)}@font-face { font-family: ${FAMILY}; src: url(data:font/woff2;base64,${font}); }`;
    },
  };
}
