/** Such as `1 = wall`, `#: wall` or `0 - pac-dots`, and not "Level 1: Walls and dots". */
const LEGEND =
  /(^|[,;(] ?|: )\S{1,3} ?(=|:|-|->|=>| is| for| means) ?(an? )?[\w -]{0,12}(wall|dot|pellet|pill|empty|path|floor|food|space)|^(legend|key)\b|wall ?[=:]/i;
const PATH = /[\\/]\S+[\\/]/;
const CODE = /[=[{"<;]|::|^(import|from|package|using|include|pragma)\b/;

/** A first line that is further above the maze than this is about the whole file. */
const MOST_LINES_ABOVE = 8;

/** The first line, if it is above the maze and is a title or a comment that could be one. */
export function titleIn(text: string, mazeLine: number): string | undefined {
  const lines = text.split('\n', mazeLine - 1);
  if (lines.filter((line) => line.trim()).length > MOST_LINES_ABOVE) return undefined;
  const top =
    lines
      .find((line) => line.trim())
      ?.trim()
      .slice(0, 200) ?? '';
  const title = top.replace(/^(\/\/+|[#%]+)\s*|[,;\t]+$/g, '');
  const isCode =
    !top.startsWith('//') && (CODE.test(title) || !/^[\p{L}\p{N}]/u.test(title) || /^[\d x]+$/.test(title));
  return isCode || PATH.test(title) || LEGEND.test(top.replace(/^\/\/+\s*/, '')) || LEGEND.test(title)
    ? undefined
    : title || undefined;
}
