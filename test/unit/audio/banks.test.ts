import { describe, expect, test } from 'vitest';
import pocket from '../../../assets/sounds/pocket.json';
import { countVariants, PEAK, render, SAMPLE_RATE } from '../../../src/audio/synth.ts';
import type { SoundBank } from '../../../src/games/sound-bank.ts';
import { between, loudness, mean, peak, seam, sharpestBend } from './measure.ts';

const banks = import.meta.glob<SoundBank>('../../../assets/sounds/*.json', {
  eager: true,
  import: 'default',
});

describe.each(Object.entries(banks))('%s', (_, bank) => {
  test.each(Object.entries(bank))('%s is clean and neither faint nor loud', (_, sound) => {
    for (let variant = 0; variant < countVariants(sound); variant++) {
      const samples = render(sound, variant);
      expect(peak(samples), 'peak').toBeLessThanOrEqual(PEAK + 1e-6);
      expect(Math.abs(mean(samples)), 'DC offset').toBeLessThan(0.002);
      expect(peak(between(samples, 0, 0.25)), 'start').toBeLessThan(0.03);
      expect(peak(samples.subarray(-6)), 'end').toBeLessThan(0.01);
      expect(loudness(samples), 'loudness').toBeGreaterThan(-30);
      expect(loudness(samples), 'loudness').toBeLessThan(-11);

      const looped = render(sound, variant, true);
      expect(sharpestBend(seam(looped)), 'seam').toBeLessThanOrEqual(1.1 * sharpestBend(looped));
    }
  });
});

test("Pocket's sounds fit the pauses they are played in", () => {
  const seconds = (name: keyof typeof pocket) => render(pocket[name]).length / SAMPLE_RATE;
  expect(seconds('gameStarted')).toBeLessThan(2);
  expect(seconds('levelCleared')).toBeLessThan(2);
  expect(seconds('pacmanCaught')).toBeCloseTo(1.3, 1);
  expect(seconds('dotConsumed')).toBeLessThan(0.125);
});
