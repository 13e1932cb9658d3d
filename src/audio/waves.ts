import type { Voice } from '../games/sound-bank.ts';

/** A looping wavetable. It peaks at 1 and has no DC offset. */
export interface Wave {
  /** Its length is a power of two. */
  readonly points: Float32Array;
  readonly pointsPerCycle: number;
}

/** Overtones above this are left out: they would alias, and a phone's speaker makes them shrill. */
const CEILING_HZ = 6000;
const CYCLE_POINTS = 256;
const NOISE_POINTS = 4096;

const waves = new Map<string, Wave>();

/** The voice's wave, with as many overtones as suit notes up to `pitch` Hz. */
export function waveFor({ wave: shape, duty = 0.5 }: Voice, pitch: number): Wave {
  const harmonics = shape === 'sine' || shape === 'noise' ? 1 : Math.min(12, Math.floor(CEILING_HZ / pitch));
  const key = [shape, duty, harmonics].join();
  const wave = waves.get(key) ?? (shape === 'noise' ? noise() : tone(shape, duty, harmonics));
  waves.set(key, wave);
  return wave;
}

function tone(shape: string, duty: number, harmonics: number): Wave {
  if (!['pulse', 'triangle', 'sine'].includes(shape)) {
    throw new Error(`Bad wave "${shape}": expected pulse, triangle, sine or noise`);
  }
  const points = new Float32Array(CYCLE_POINTS);
  for (let n = 1; n <= harmonics; n++) {
    const strength = shape === 'pulse' ? Math.sin(Math.PI * n * duty) / n : (n % 2) / n ** 2;
    // Tapering the overtones, rather than cutting them off, rounds the corners without ringing.
    const tapered = strength * (1 - (n - 1) / harmonics);
    for (let i = 0; i < CYCLE_POINTS; i++)
      points[i]! += tapered * Math.cos((2 * Math.PI * n * i) / CYCLE_POINTS);
  }
  const peak = Math.max(...points.map(Math.abs));
  return { points: points.map((point) => point / peak), pointsPerCycle: CYCLE_POINTS };
}

/** Differences between random bits: a band of noise around the note's pitch, with no rumble under it. */
function noise(): Wave {
  let seed = 1;
  const bits = new Float32Array(NOISE_POINTS).map(() => (seed = (seed * 48271) % 0x7fffffff) & 1);
  return { points: bits.map((bit, i) => bit - bits.at(i - 1)!), pointsPerCycle: 3 };
}
