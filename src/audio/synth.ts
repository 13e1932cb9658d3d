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

/**
 * Renders one variant of a sound: silent at both ends, or, if `looped`, with ends that join.
 * A tune has few distinct notes, so its bars share `rendered`, and each note is synthesised once.
 */
export function render(
  sound: Sound,
  variant = 0,
  looped = false,
  rendered = new Map<string, Float32Array>(),
): Float32Array<ArrayBuffer> {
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
      if (pitches.length === 0) continue;
      const key = [voice.wave, voice.duty, voice.decay, gain, span.length, pitches].join();
      if (!rendered.has(key)) rendered.set(key, renderNote(span.length, voice, pitches, gain, endless));
      addTo(span, rendered.get(key)!);
    }
  }
  return mix;
}

function addTo(mix: Float32Array, samples: Float32Array): void {
  for (let i = 0; i < samples.length; i++) mix[i]! += samples[i]!;
}

/** An `endless` note fills a whole loop, as a siren does, so it neither fades in nor out. */
function renderNote(
  length: number,
  voice: Voice,
  pitches: readonly number[],
  gain: number,
  endless: boolean,
): Float32Array {
  const { points, pointsPerCycle } = waveFor(voice, Math.max(...pitches));
  const samples = new Float32Array(length);
  const mask = points.length - 1;
  const fade = voice.decay ? 0.5 ** (1 / (voice.decay * SAMPLES_PER_MS)) : 1;

  const path = pitches.length > 1 ? pitches : [...pitches, ...pitches];
  const legs = path.length - 1;
  const meanPitch = path.slice(1).reduce((sum, to, leg) => sum + (path[leg]! + to) / 2, 0) / legs;
  const cycles = (meanPitch * length) / SAMPLE_RATE;
  // A slight detuning fits a whole number of cycles into the loop, so that its ends meet.
  const stridePerHz = ((endless ? Math.round(cycles) / cycles : 1) * pointsPerCycle) / SAMPLE_RATE;

  let position = 0;
  let i = 0;
  for (let leg = 0; leg < legs; leg++) {
    const end = Math.round((length * (leg + 1)) / legs);
    let stride = path[leg]! * stridePerHz;
    const slide = (path[leg + 1]! * stridePerHz - stride) / (end - i);
    for (; i < end && gain > INAUDIBLE; i++) {
      const index = position | 0;
      const before = points[index & mask]!;
      const value = before + (points[(index + 1) & mask]! - before) * (position - index);
      const isInside = endless || (i >= ATTACK_SAMPLES && i < length - RELEASE_SAMPLES);
      const edge = isInside ? 1 : Math.min(i / ATTACK_SAMPLES, (length - 1 - i) / RELEASE_SAMPLES);
      samples[i] = value * edge * gain;
      gain *= fade;
      position += stride;
      stride += slide;
    }
  }
  return samples.subarray(0, i);
}
