import { expect, test } from 'vitest';
import { countVariants, PEAK, render, SAMPLE_RATE } from '../../../src/audio/synth.ts';
import type { Voice } from '../../../src/games/sound-bank.ts';
import { amplitudeAt, between, peak, pitch, rms, seam, sharpestBend } from './measure.ts';

const voice = (notes: string, rest: Partial<Voice> = {}) => ({ wave: 'sine', step: 500, notes, ...rest });

test.each([
  ['A4', 440],
  ['C4', 261.63],
  ['F#5', 739.99],
  ['Bb5', 932.33],
  ['B6', 1975.53],
])('%s sounds at %d Hz', (note, hz) => {
  for (const wave of ['sine', 'triangle', 'pulse']) {
    expect(pitch(render([voice(note, { wave })])) / hz).toBeCloseTo(1, 3);
  }
});

test('notes and rests last their number of steps', () => {
  const samples = render([voice('A4*2 . A5', { step: 100 })]);
  expect(samples.length).toBe(0.4 * SAMPLE_RATE);
  expect(pitch(between(samples, 0, 200))).toBeCloseTo(440, -1);
  expect(peak(between(samples, 200, 300))).toBe(0);
  expect(pitch(between(samples, 300, 400))).toBeCloseTo(880, -1);
});

test('a slide passes through each pitch', () => {
  const samples = render([voice('A4>A5>A4*4')]);
  const around = (ms: number) => pitch(between(samples, ms - 10, ms + 10));
  expect(around(500)).toBeCloseTo(660, -1);
  expect(around(1000)).toBeCloseTo(878, -1);
  expect(around(1750)).toBeCloseTo(550, -1);
});

test('a note halves in its decay time', () => {
  const samples = render([voice('A5', { decay: 100 })]);
  expect(rms(between(samples, 150, 250)) / rms(between(samples, 50, 150))).toBeCloseTo(0.5, 2);
});

test('a voice without variants accompanies each variant of another', () => {
  const sound = [voice('A4 | A5', { level: 0.5 }), voice('E6', { level: 0.25 })];
  const second = render(sound, 1);
  expect(countVariants(sound)).toBe(2);
  expect(amplitudeAt(second, 440)).toBeCloseTo(0);
  expect(amplitudeAt(second, 880)).toBeCloseTo(PEAK / 2);
  expect(amplitudeAt(second, 1318.5)).toBeCloseTo(PEAK / 4);
});

test('voices whose levels add up past 1 are turned down', () => {
  expect(peak(render([voice('A4'), voice('A4'), voice('A4')]))).toBeCloseTo(PEAK, 3);
});

test('a high pulse has overtones but no aliases', () => {
  const samples = render([voice('A6', { wave: 'pulse', duty: 0.25 })]);
  expect(amplitudeAt(samples, 2 * 1760)).toBeGreaterThan(0.05);
  for (let n = 7; n < 14; n++) expect(amplitudeAt(samples, SAMPLE_RATE - n * 1760)).toBeLessThan(1e-4);
});

test.each(['sine', 'triangle', 'pulse'])('a %s siren loops with no gap and no click', (wave) => {
  const samples = render([voice('G4>D5>G4', { wave, step: 410 })], 0, true);
  expect(peak(samples.subarray(-60))).toBeGreaterThan(0.9 * PEAK);
  expect(sharpestBend(seam(samples))).toBeLessThanOrEqual(sharpestBend(samples));
});

test.each(['H4', 'c4', 'C', 'C9', 'C4*0', 'C4*', 'C4>', '.>C4', 'C4,D4'])(
  'the bad note %s is named',
  (word) => {
    expect(() => render([voice(`A4 ${word}`)])).toThrow(`Bad note "${word}" in "A4 ${word}"`);
  },
);

test.each([
  [{ notes: '' }, 'Bad note ""'],
  [{ wave: 'saw' }, 'Bad wave "saw"'],
])('the bad voice %j is explained', (fault, message) => {
  expect(() => render([voice('A4', fault)])).toThrow(message);
});
