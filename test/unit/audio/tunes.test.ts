import { describe, expect, test } from 'vitest';
import { DUCKED, MUSIC_LEVEL } from '../../../src/audio/music-player.ts';
import { nameOfPitch, parseNotes, pitchOf } from '../../../src/audio/notes.ts';
import { PEAK, render, SAMPLE_RATE } from '../../../src/audio/synth.ts';
import { LAYERS, parseTune, semitonesOfStep, type Tune } from '../../../src/audio/tune.ts';
import { findGame } from '../../../src/games/list.ts';
import type { Sound, SoundBank } from '../../../src/games/sound-bank.ts';
import { range } from '../support/scenario.ts';
import { loudness, mean, peak, rms } from './measure.ts';

const texts = import.meta.glob<string>('../../../assets/music/*.tune', {
  query: '?raw',
  eager: true,
  import: 'default',
});
const banks = import.meta.glob<SoundBank>('../../../assets/sounds/*.json', {
  eager: true,
  import: 'default',
});
const tunes = Object.entries(texts).map(([path, text]) => {
  const id = /(\w+)\.tune$/.exec(path)![1]!;
  return {
    id,
    tune: parseTune(text),
    bank: banks[`../../../assets/sounds/${findGame(id)!.soundsOf ?? id}.json`]!,
  };
});

const SCALES = { major: [0, 2, 4, 5, 7, 9, 11], minor: [0, 2, 3, 5, 7, 8, 10] };
const decibels = (samples: Float32Array) => 20 * Math.log10(rms(samples));

/** Where each note comes to rest, in semitones above C0. Noise and drums have no pitch. */
const pitchesOf = (sound: Sound) =>
  sound
    .filter((voice) => voice.wave !== 'noise' && !('hit' in voice))
    .flatMap(({ notes }) => parseNotes(notes.replaceAll('|', '')))
    .flatMap(({ pitches }) => pitches.slice(-1))
    .map((hz) => Math.round(pitchOf('A4') + 12 * Math.log2(hz / 440)));
const outOfKey = ({ key, mode }: Tune, pitches: number[]) =>
  pitches.filter((pitch) => !SCALES[mode].includes((pitch - pitchOf(`${key}0`)) % 12)).map(nameOfPitch);

describe.each(tunes)('the tune of $id', { timeout: 30_000 }, ({ tune, bank }) => {
  const { layers, stings, barSamples } = tune;
  const [calm, fright, urgent] = LAYERS.map((layer) => layers[layer].map((bar) => render(bar))) as [
    Float32Array[],
    Float32Array[],
    Float32Array[],
  ];

  test('lasts 40 seconds, and most of its bars are its own', () => {
    expect((calm.length * barSamples) / SAMPLE_RATE).toBeGreaterThanOrEqual(40);
    expect(new Set(layers.calm.map((bar) => JSON.stringify(bar))).size).toBeGreaterThan(0.8 * calm.length);
  });

  test('has no note out of key', () => {
    const bars = [...LAYERS.flatMap((layer) => layers[layer]), ...Object.values(stings)];
    expect(outOfKey(tune, bars.flatMap(pitchesOf))).toEqual([]);
  });

  test('keeps a run of dots and a chain of ghosts in key as they climb', () => {
    const pitches = pitchesOf([...bank.dotConsumed!, ...bank.ghostEaten!]);
    const climbs = range(8).flatMap((step) => pitches.map((pitch) => pitch + semitonesOfStep(tune, step)));
    expect(outOfKey(tune, climbs)).toEqual([]);
  });

  test('has whole bars that begin and end in silence, so that no join clicks', () => {
    for (const bar of [
      ...calm,
      ...fright,
      ...urgent,
      ...Object.values(stings).map((sting) => render(sting)),
    ]) {
      expect(bar).toHaveLength(barSamples);
      expect(Math.max(peak(bar.subarray(0, 2)), peak(bar.subarray(-2)))).toBeLessThan(0.01);
      expect(Math.abs(mean(bar))).toBeLessThan(0.002);
    }
  });

  test('stays under a sound’s peak with any layers together', () => {
    for (const bars of [calm, fright])
      bars.forEach((bar, at) =>
        expect(peak(bar.map((sample, i) => sample + urgent[at]![i]!))).toBeLessThanOrEqual(PEAK),
      );
  });

  test('is about as loud in every bar, and as the other tunes', () => {
    const levels = [...calm, ...fright].map(decibels);
    expect(Math.min(...levels)).toBeGreaterThan(-26.5);
    expect(Math.max(...levels)).toBeLessThan(-20);
  });

  test('is well under a siren or a heartbeat', () => {
    const ducked = Math.max(...calm.map(decibels)) + 20 * Math.log10(MUSIC_LEVEL * DUCKED);
    const loops = Object.keys(bank).filter((name) => /^(siren\d|heartbeat|frozen)$/.test(name));
    expect(loops.filter((name) => loudness(render(bank[name]!, 0, true)) < ducked + 6)).toEqual([]);
  });
});

const TINY = `
  key A minor
  tempo 120
  order A
  voice bass wave=triangle from=C3
  voice drum wave=noise hit=C6
  drum x . x .
  section A
  chords Am F
  bass 1 3 5 8
  section death
  chords Am
  section clear
  chords Am`;

test('degrees follow the chords, and a pattern above the sections plays in all of them', () => {
  expect(parseTune(TINY).layers.calm.map((bar) => bar.map(({ notes }) => notes))).toEqual([
    ['A3 C4 E4 A4', 'C6 . C6 .'],
    ['F3 A3 C4 F4', 'C6 . C6 .'],
  ]);
});

test.each([
  ['1 3 5 8', '1 3 5', 'has 3 steps'],
  ['1 3 5 8', '1 2 5 8', 'Bad degree 2'],
  ['Am F', 'Am H', 'Bad chord "H"'],
  ['bass 1', 'base 1', 'No voice is named base'],
  ['order A', 'order B', 'no section B'],
])('%j written as %j is refused', (right, wrong, message) => {
  expect(() => parseTune(TINY.replace(right, wrong))).toThrow(message);
});
