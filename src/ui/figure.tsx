import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { SpriteSheet } from '../games/sprite-sheet.ts';
import { eachPixel, findPicture, type Picture } from '../view/picture.ts';

const SMALLEST_BOX = 16;

/** One path for each colour. The style sheet slides the frames past the window. */
function Layer({ picture, box }: { picture: Picture; box: number }): VNode {
  const { width, height, frames } = picture;
  const paths: Record<string, string> = {};
  eachPixel(picture, (x, y, colour) => (paths[colour] = `${paths[colour] ?? ''}M${x} ${y}h1v1h-1z`));
  return (
    <span style={{ width: `${(100 * width) / box}%`, height: `${(100 * height) / box}%` }}>
      <svg viewBox={`0 0 ${width} ${height * frames.length}`} style={{ '--frames': frames.length }}>
        {Object.entries(paths).map(([colour, path]) => (
          <path key={colour} fill={colour} d={path} />
        ))}
      </svg>
    </span>
  );
}

interface FigureProps {
  sheets: readonly SpriteSheet[];
  sprites: readonly string[];
}

/** Animated sprites on the page, one over another. They are vectors, which an app switch cannot wipe. */
export function Figure({ sheets, sprites }: FigureProps): VNode {
  return useMemo(() => <Layers sheets={sheets} sprites={sprites} />, [sheets.at(-1), sprites.join()]);
}

function Layers({ sheets, sprites }: FigureProps): VNode {
  const pictures = sprites.map((name) => findPicture(sheets, name));
  const box = Math.max(SMALLEST_BOX, ...pictures.flatMap(({ width, height }) => [width, height]));
  return (
    <span class="figure" aria-hidden="true">
      {pictures.map((picture, index) => (
        <Layer key={sprites[index]} picture={picture} box={box} />
      ))}
    </span>
  );
}
