export interface Note {
  /** In Hz. None is a rest, one a steady note, more a slide through them all. */
  readonly pitches: readonly number[];
  readonly steps: number;
}

const NOTE = /^(\.|[A-G][#b]?[2-7](?:>[A-G][#b]?[2-7])*)(?:\*([1-9]\d*))?$/;

/** Reads one variant of a voice's notes, such as `C5 F#5*2 . G5>C6`. */
export function parseNotes(text: string): Note[] {
  return text
    .trim()
    .split(/\s+/)
    .map((word) => {
      const [, names, steps = 1] = NOTE.exec(word) ?? [];
      if (!names)
        throw new Error(`Bad note "${word}" in "${text}": expected the like of C5, F#5*2, C5>G5 or .`);
      return { pitches: names === '.' ? [] : names.split('>').map(frequencyOf), steps: Number(steps) };
    });
}

const LETTERS = 'C D EF G A B';

/** In semitones above C0. */
export function pitchOf(name: string): number {
  const accidental = name[1] === '#' ? 1 : name[1] === 'b' ? -1 : 0;
  return 12 * Number(name.at(-1)) + LETTERS.indexOf(name.charAt(0)) + accidental;
}

export const nameOfPitch = (pitch: number): string =>
  `${LETTERS[pitch % 12]!.trim() || `${LETTERS[(pitch % 12) - 1]}#`}${Math.floor(pitch / 12)}`;

const frequencyOf = (name: string): number => 440 * 2 ** ((pitchOf(name) - pitchOf('A4')) / 12);
