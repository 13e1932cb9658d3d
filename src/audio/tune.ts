// Reads a tune's text into bars that the synth can render. docs/music.md describes the format.
import type { Sound, Voice } from '../games/sound-bank.ts';
import { nameOfPitch, parseNotes, pitchOf } from './notes.ts';
import { SAMPLE_RATE } from './synth.ts';

/** `calm` and `fright` are each the whole tune. `urgent` is played over either. */
export const LAYERS = ['calm', 'fright', 'urgent'] as const;
export type Layer = (typeof LAYERS)[number];
export type Sting = 'death' | 'clear';

export const BEATS_PER_BAR = 4;
/** A bar has a multiple of this many samples, so that every way of dividing it comes out whole. */
const FINEST_DIVISION = 48;
const DIVISIONS = [4, 8, 12, 16, 24];

/** In semitones above the key's note. Five notes of a scale clash with none of its chords. */
const FIVE_NOTES = { major: [0, 2, 4, 7, 9], minor: [0, 3, 5, 7, 10] } as const;

export interface Tune {
  readonly key: string;
  readonly mode: keyof typeof FIVE_NOTES;
  readonly barSamples: number;
  readonly layers: Readonly<Record<Layer, readonly Sound[]>>;
  readonly stings: Readonly<Record<Sting, Sound>>;
}

interface Instrument extends Omit<Voice, 'step' | 'notes'> {
  readonly only?: Layer;
  /** The lowest that a chord's root may be. */
  readonly from?: string;
  /** The note that `x` stands for. */
  readonly hit?: string;
}

/** Each instrument's bars, and `chords`. */
type Section = Map<string, string[]>;

/** How many semitones above the key's note the step-th note of a climb is. */
export const semitonesOfStep = ({ mode }: Tune, step: number): number =>
  12 * Math.floor(step / 5) + FIVE_NOTES[mode][step % 5]!;

/** Spells out the drum hits and the chord's degrees in a bar. */
function spell(bar: string, chord: string, { from = 'C4', hit = 'C5' }: Instrument): string {
  const [, root, minor] = /^([A-G][#b]?)(m?)$/.exec(chord) ?? [];
  if (!root) throw new Error(`Bad chord "${chord}": expected the like of C, Bb or F#m`);
  const lowest = pitchOf(from);
  const base = lowest + ((pitchOf(`${root}7`) - lowest) % 12);
  const third = minor ? 3 : 4;
  const degrees: Record<string, number> = { 1: 0, 3: third, 5: 7, 8: 12, 10: 12 + third, 12: 19 };
  return bar.replace(/(^|[ >])(x|\d+)/g, (_, before: string, word: string) => {
    if (word !== 'x' && !(word in degrees))
      throw new Error(`Bad degree ${word} in "${bar}": expected 1, 3, 5, 8, 10 or 12`);
    return before + (word === 'x' ? hit : nameOfPitch(base + degrees[word]!));
  });
}

/** `wave=pulse level=0.3` and the like. */
const instrumentOf = (settings: readonly string[]): Instrument =>
  Object.fromEntries(
    settings.map((setting) => setting.split('=')).map(([name, value]) => [name, Number(value) || value]),
  ) as Instrument;

export function parseTune(text: string): Tune {
  const header = new Map<string, string[]>();
  const instruments = new Map<string, Instrument>();
  const usual: Section = new Map();
  const sections = new Map<string, Section>();
  let section = usual;
  for (const line of text.split('\n')) {
    const [word, ...rest] = line.trim().split(/\s+/) as [string, ...string[]];
    if (!word || word.startsWith('#')) continue;
    if (['key', 'tempo', 'order'].includes(word)) header.set(word, rest);
    else if (word === 'voice') instruments.set(rest[0]!, instrumentOf(rest.slice(1)));
    else if (word === 'section') sections.set(rest[0]!, (section = new Map()));
    else if (word !== 'chords' && !instruments.has(word)) throw new Error(`No voice is named ${word}.`);
    else
      section.set(word, [
        ...(section.get(word) ?? []),
        ...(word === 'chords' ? rest : rest.join(' ').split('|')),
      ]);
  }

  const barSeconds = (60 * BEATS_PER_BAR) / Number(header.get('tempo'));
  const barSamples = FINEST_DIVISION * Math.round((barSeconds * SAMPLE_RATE) / FINEST_DIVISION);
  const voiceOf = (instrument: Instrument, bar: string, chord: string): Voice => {
    const notes = spell(bar.trim(), chord, instrument);
    const steps = parseNotes(notes).reduce((sum, note) => sum + note.steps, 0);
    if (!DIVISIONS.includes(steps))
      throw new Error(`"${bar.trim()}" has ${steps} steps: expected ${DIVISIONS.join(', ')}`);
    return { ...instrument, notes, step: (1000 * barSamples) / steps / SAMPLE_RATE };
  };
  const barsOf = (name: string, layer: Layer, fallback?: Section): Sound[] => {
    const own = sections.get(name);
    if (!own?.has('chords')) throw new Error(`The tune has no section ${name} with chords.`);
    return own.get('chords')!.map((chord, at) =>
      [...instruments].flatMap(([voice, instrument]) => {
        const bars = own.get(voice) ?? fallback?.get(voice);
        const plays = instrument.only ? instrument.only === layer : layer !== 'urgent';
        return bars && plays ? voiceOf(instrument, bars[at % bars.length]!, chord) : [];
      }),
    );
  };
  const layerOf = (layer: Layer): Sound[] =>
    header.get('order')!.flatMap((name) => barsOf(name, layer, usual));
  const [key, mode] = header.get('key') as [string, Tune['mode']];
  return {
    key,
    mode,
    barSamples,
    layers: { calm: layerOf('calm'), fright: layerOf('fright'), urgent: layerOf('urgent') },
    stings: { death: barsOf('death', 'calm')[0]!, clear: barsOf('clear', 'calm')[0]! },
  };
}
