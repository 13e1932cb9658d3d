import { correction, generate } from 'lean-qr';

/** The light margin that a scanner needs, in modules. */
const MARGIN = 4;
/** Indexed by the dark modules: 1 for the upper plus 2 for the lower. The characters draw the light ones. */
const HALVES = '█▄▀ ';

/** Two modules to a character, so that it fits a 24-line terminal. Colour makes it right in a light theme too. */
export function drawQrCode(text: string, hasColour: boolean): string {
  const code = generate(text, { minCorrectionLevel: correction.L });
  const lines: string[] = [];
  for (let y = -MARGIN; y < code.size + MARGIN; y += 2) {
    let line = '';
    for (let x = -MARGIN; x < code.size + MARGIN; x++) {
      line += HALVES[Number(code.get(x, y)) + 2 * Number(code.get(x, y + 1))];
    }
    lines.push(hasColour ? `\x1b[97;40m${line}\x1b[0m` : line);
  }
  return lines.join('\n');
}
