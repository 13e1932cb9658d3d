import { SAMPLE_RATE } from '../../../src/audio/synth.ts';

export const peak = (samples: Float32Array) => samples.reduce((max, x) => Math.max(max, Math.abs(x)), 0);
export const mean = (samples: Float32Array) => samples.reduce((sum, x) => sum + x, 0) / samples.length;
export const rms = (samples: Float32Array) => Math.sqrt(mean(samples.map((x) => x * x)));
export const between = (samples: Float32Array, fromMs: number, toMs: number) =>
  samples.subarray((fromMs * SAMPLE_RATE) / 1000, (toMs * SAMPLE_RATE) / 1000);

/** The level of the loudest 50 ms, in dB below full scale. */
export function loudness(samples: Float32Array) {
  let loudest = 0;
  for (let ms = 0; ms < (samples.length * 1000) / SAMPLE_RATE - 10; ms += 10) {
    loudest = Math.max(loudest, rms(between(samples, ms, ms + 50)));
  }
  return 20 * Math.log10(loudest);
}

/** The mean pitch in Hz, from rising zero crossings. */
export function pitch(samples: Float32Array) {
  const crossings = [...samples.keys()].filter((i) => i > 0 && samples[i - 1]! < 0 && samples[i]! >= 0);
  return ((crossings.length - 1) * SAMPLE_RATE) / (crossings.at(-1)! - crossings[0]!);
}

/** The amplitude at one frequency, through a Hann window. */
export function amplitudeAt(samples: Float32Array, hz: number) {
  const windowed = samples.map((x, i) => x * (1 - Math.cos((2 * Math.PI * i) / samples.length)));
  const part = (wave: (angle: number) => number) =>
    mean(windowed.map((x, i) => x * wave((2 * Math.PI * hz * i) / SAMPLE_RATE)));
  return 2 * Math.hypot(part(Math.cos), part(Math.sin));
}

/** The sharpest bend in the waveform. A click is a bend far sharper than those around it. */
export const sharpestBend = (samples: Float32Array) =>
  peak(samples.subarray(2).map((x, i) => x - 2 * samples[i + 1]! + samples[i]!));

/** The samples on both sides of a loop's seam. */
export const seam = (samples: Float32Array) =>
  Float32Array.of(...samples.subarray(-2), ...samples.subarray(0, 2));
