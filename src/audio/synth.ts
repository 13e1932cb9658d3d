import type { Sound, Voice } from '../games/sound-bank.ts';
import { parseNotes } from './notes.ts';
import { waveFor } from './waves.ts';

export const SAMPLE_RATE = 24000;
/** No rendered sound is louder, which leaves room for others to play over it. */
export const PEAK = 0.4;

const SAMPLES_PER_MS = SAMPLE_RATE / 1000;
const ATTACK_SAMPLES = 3 * SAMPLES_PER_MS;
const RELEASE_SAMPLES = 10 * SAMPLES_PER_MS;
/** A note that has faded to this is left off, which is most of a drum's. */
const INAUDIBLE = 1e-4;

export function countVariants(sound: Sound): number {
  return Math.max(...sound.map((voice) => voice.notes.split('|').length));
}

/** Whether it has a voice like a siren's, and so is rendered differently as a loop. */
export const hasUnbrokenTone = (sound: Sound): boolean =>
  sound.some(({ notes, decay, wave }) => !decay && wave !== 'noise' && /(^|\|) *\S+ *(\||$)/.test(notes));

/** Renders one variant of a sound: silent at both ends, or, if `looped`, with ends that join. */
export function render(sound: Sound, variant = 0, looped = false): Float32Array<ArrayBuffer> {
  const parts = sound.map((voice) => {
    const variants = voice.notes.split('|');
    const notes = parseNotes(variants[variant % variants.length]!);
    const step = Math.round(voice.step * SAMPLES_PER_MS);
    return { voice, notes, step, length: notes.reduce((sum, note) => sum + note.steps * step, 0) };
  });
  const mix = new Float32Array(Math.max(...parts.map((part) => part.length)));
  const totalLevel = sound.reduce((sum, { level = 1 }) => sum + level, 0);

  for (const { voice, notes, step } of parts) {
    const gain = (PEAK * (voice.level ?? 1)) / Math.max(1, totalLevel);
    let start = 0;
    for (const { pitches, steps } of notes) {
      const span = mix.subarray(start, (start += steps * step));
      const endless = looped && span.length === mix.length && !voice.decay && voice.wave !== 'noise';
      if (pitches.length) addNote(span, voice, pitches, gain, endless);
    }
  }
  return mix;
}

/** An `endless` note fills a whole loop, as a siren does, so it neither fades in nor out. */
function addNote(
  span: Float32Array,
  voice: Voice,
  pitches: readonly number[],
  gain: number,
  endless: boolean,
): void {
  const { points, pointsPerCycle } = waveFor(voice, Math.max(...pitches));
  const { length } = span;
  const mask = points.length - 1;
  const fade = voice.decay ? 0.5 ** (1 / (voice.decay * SAMPLES_PER_MS)) : 1;

  const path = pitches.length > 1 ? pitches : [...pitches, ...pitches];
  const legs = path.length - 1;
  const meanPitch = path.slice(1).reduce((sum, to, leg) => sum + (path[leg]! + to) / 2, 0) / legs;
  const cycles = (meanPitch * length) / SAMPLE_RATE;
  // A slight detuning fits a whole number of cycles into the loop, so that its ends meet.
  const stridePerHz = ((endless ? Math.round(cycles) / cycles : 1) * pointsPerCycle) / SAMPLE_RATE;

  let position = 0;
  for (let leg = 0, i = 0; leg < legs; leg++) {
    const end = Math.round((length * (leg + 1)) / legs);
    let stride = path[leg]! * stridePerHz;
    const slide = (path[leg + 1]! * stridePerHz - stride) / (end - i);
    for (; i < end && gain > INAUDIBLE; i++) {
      const index = position | 0;
      const before = points[index & mask]!;
      const value = before + (points[(index + 1) & mask]! - before) * (position - index);
      const isInside = endless || (i >= ATTACK_SAMPLES && i < length - RELEASE_SAMPLES);
      const edge = isInside ? 1 : Math.min(i / ATTACK_SAMPLES, (length - 1 - i) / RELEASE_SAMPLES);
      span[i]! += value * edge * gain;
      gain *= fade;
      position += stride;
      stride += slide;
    }
  }
}
