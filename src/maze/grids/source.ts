// Takes a source file apart by what most languages share, so that no finder has to know any language.
import { cutBefore } from './grid.ts';

/** A backslash takes the next character with it, so that an unclosed string is scanned only once. */
const STRING = /\\.|"""|'''|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'/.source;
const STRING_OR_COMMENT = new RegExp(`${STRING}|(//.*|/\\*[^]*?(?:\\*/|$))`, 'g');
/** These begin a comment in code, but in a drawing they are walls. */
const STRING_OR_REMARK = new RegExp(`${STRING}|((?:#|%|--).*)`, 'g');
const COMMENT_MARKER = /^[ \t]*([#%*;]|--)/;
const BANNER = /^([#%*;-])\1*$/;

/** Fills a string in `code`. A text with this character in it is refused. */
export const HIDDEN = '\0';

export interface Source {
  readonly text: string;
  /** As long as `text`, with the insides of its strings hidden and its remarks blank. */
  readonly code: string;
  readonly lineAt: (offset: number) => number;
}

const blank = (text: string): string => text.replace(/.+/g, (line) => ' '.repeat(line.length));

function sourceOf(text: string): Source {
  const lines = new Uint32Array(text.length + 1);
  for (let at = 0, line = 1; at <= text.length; at++) {
    lines[at] = line;
    if (text[at] === '\n') line++;
  }
  const code = text.replace(STRING_OR_REMARK, (token, remark?: string) =>
    remark || /^(\\|"""|''')/.test(token)
      ? blank(token)
      : token[0] + HIDDEN.repeat(token.length - 2) + token[0],
  );
  return { text, code, lineAt: (offset) => lines[offset]! };
}

/** Removes a marker such as `# ` or ` * ` where a whole block of lines has it. No maze has a gap all down its side. */
function withoutMarkers(text: string): string {
  const lines = text.split('\n').map((line) => ({ line, marker: COMMENT_MARKER.exec(line)?.[0] }));
  return cutBefore(lines, ({ marker }, _, run) => marker !== run[0]!.marker)
    .flatMap((block) => {
      const rests = block.map(({ line, marker = '' }) => line.slice(marker.length).trimEnd());
      const hasWords = rests.some((rest) => /[a-z]{3} [a-z]{2}/.test(rest));
      const isComment =
        block.length > 2 &&
        rests.every((rest) => /^( |$)/.test(rest) || (hasWords && BANNER.test(rest))) &&
        rests.some((rest) => /\S\S/.test(rest));
      return isComment ? rests.map((rest) => (BANNER.test(rest) ? '' : rest)) : block.map(({ line }) => line);
    })
    .join('\n');
}

/** The text without its comments, then the comments alone. Both keep the text's line numbers. */
export function sourcesIn(text: string): [code: Source, comments: Source] {
  let comments = '';
  let end = 0;
  const code = text.replace(STRING_OR_COMMENT, (token, comment: string | undefined, start: number) => {
    if (!comment) return token;
    comments += text.slice(end, start).replace(/.+/g, '') + comment.replace(/^\/[/*]+|\*\/$/g, ' ');
    end = start + comment.length;
    return comment.replace(/.+/g, '');
  });
  const unfenced = code.replace(/^[ \t]*(```|~~~).*/gm, '');
  return [sourceOf(withoutMarkers(unfenced)), sourceOf(withoutMarkers(comments))];
}
