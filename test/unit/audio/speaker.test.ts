import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { MUSIC_LEVEL } from '../../../src/audio/music-player.ts';
import { Speaker } from '../../../src/audio/speaker.ts';
import { PEAK, SAMPLE_RATE } from '../../../src/audio/synth.ts';
import { parseTune } from '../../../src/audio/tune.ts';
import { FakeBuffer, FakeContext } from './fake-audio.ts';

const sound = (notes: string) => [{ wave: 'sine', step: 1000, notes }];
const bank = { chomp: sound('A4 | A4*2'), bell: sound('A5*3'), siren: sound('A4*4'), ticks: sound('A4*5') };

let speaker: Speaker;
let page: EventTarget;
const context = () => FakeContext.all.at(-1)!;
const tap = () => page.dispatchEvent(new Event('pointerup'));
/** Each sound in the bank has its own length in seconds, which tells them apart. */
const heard = () =>
  context()
    .sources.filter((source) => source.level > 0 && source.stopsAt === undefined)
    .map((source) => source.buffer.length / SAMPLE_RATE);

function pass(ms: number) {
  if (context()?.state === 'running') context().currentTime += ms / 1000;
  vi.advanceTimersByTime(ms);
}

beforeEach(() => {
  vi.useFakeTimers();
  page = new EventTarget();
  Object.assign(FakeContext, { all: [], refusing: false });
  FakeBuffer.made = 0;
  vi.stubGlobal('AudioContext', FakeContext);
  vi.stubGlobal('AudioBuffer', FakeBuffer);
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  speaker = new Speaker();
  speaker.load(bank);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('nothing starts before wake', () => {
  speaker.play('bell');
  speaker.loop('siren');
  tap();
  expect(FakeContext.all).toEqual([]);
});

test('variants take turns, and unknown names are silent', () => {
  speaker.wake();
  for (const name of ['chomp', 'missing', 'chomp', 'chomp']) {
    speaker.play(name);
    pass(10);
  }
  expect(heard()).toEqual([1, 2, 1]);
});

test('sounds are rendered ahead, one at a time and only once', () => {
  expect(FakeBuffer.made).toBe(0);
  vi.advanceTimersToNextTimer();
  // As a sound, and as a loop.
  expect(FakeBuffer.made).toBe(2);
  vi.runAllTimers();
  speaker.wake();
  speaker.play('bell');
  expect(FakeBuffer.made).toBe(10);
});

test('a loop starts once, and fades out before it is stopped', () => {
  speaker.wake();
  speaker.loop('siren');
  speaker.loop('siren');
  speaker.loop('ticks');
  expect(context().sources).toMatchObject([
    { loop: true, level: 0, stopsAt: expect.toSatisfy((time: number) => time > 0) },
    { loop: true, level: 1, stopsAt: undefined },
  ]);
});

test('a new bank takes over the loop', () => {
  speaker.wake();
  speaker.loop('siren');
  speaker.load({ siren: sound('A4*6') });
  expect(heard()).toEqual([6]);
});

test('a crowd of sounds is turned down until it thins out', () => {
  speaker.wake();
  for (let i = 0; i < 10; i++) {
    speaker.play('bell');
    speaker.play('bell');
    pass(10);
  }
  expect(heard()).toHaveLength(10);
  expect(context().sources.reduce((sum, source) => sum + source.level * PEAK, 0)).toBeCloseTo(
    10 / (10 + MUSIC_LEVEL),
  );
  context().ringOut();
  speaker.play('bell');
  expect(context().sources).toMatchObject([{ level: 1 }]);
});

test('volume 0 does no audio work, and turning it up joins the game', () => {
  speaker.setVolume(0);
  speaker.wake();
  speaker.play('bell');
  speaker.loop('siren');
  tap();
  pass(5000);
  expect([FakeContext.all.length, FakeBuffer.made]).toEqual([0, 0]);
  speaker.setVolume(0.5);
  expect(context().sources).toMatchObject([{ loop: true, level: 0.5 }]);
  speaker.setVolume(0);
  pass(500);
  expect(context().state).toBe('suspended');
});

test('sleep fades and suspends, taps leave it so, and wake brings back only the loop', () => {
  speaker.wake();
  speaker.loop('siren');
  speaker.play('bell');
  speaker.sleep();
  expect([heard(), context().state]).toEqual([[], 'running']);
  pass(5000);
  tap();
  expect(context().state).toBe('suspended');
  speaker.wake();
  expect([heard(), context().state, FakeContext.all.length]).toEqual([[4], 'running', 1]);
});

test.each(['sleep', 'finish'] as const)('waking straight after %s keeps the context running', (stop) => {
  speaker.wake();
  speaker.play('bell');
  speaker[stop]();
  speaker.wake();
  context().ringOut();
  pass(500);
  expect(context().state).toBe('running');
});

test('finish ends the loop and suspends after the last sound', () => {
  speaker.wake();
  speaker.loop('siren');
  speaker.play('bell');
  speaker.finish();
  speaker.play('chomp');
  pass(2000);
  expect([heard(), context().state]).toEqual([[3], 'running']);
  context().ringOut();
  pass(500);
  expect(context().state).toBe('suspended');
});

test('the tap after a refused resume starts the sound', () => {
  FakeContext.refusing = true;
  speaker.wake();
  expect(context().state).toBe('suspended');
  FakeContext.refusing = false;
  tap();
  expect(context().state).toBe('running');
});

test.each([100, 60_000])('the tap after a %d ms interruption brings back the loop and no backlog', (ms) => {
  speaker.wake();
  speaker.loop('siren');
  context().state = 'interrupted';
  pass(ms);
  if (ms > 1000) speaker.play('bell');
  tap();
  expect([heard(), context().state]).toEqual([[4], 'running']);
});

test('a context whose clock has stopped is replaced, and a healthy one is kept', () => {
  speaker.wake();
  speaker.loop('siren');
  pass(5000);
  tap();
  expect(FakeContext.all).toHaveLength(1);
  vi.advanceTimersByTime(5000);
  tap();
  expect(FakeContext.all.map(({ state }) => state)).toEqual(['closed', 'running']);
  expect(heard()).toEqual([4]);
});

test('the audio session is ambient', () => {
  const audioSession = { type: 'auto' };
  vi.stubGlobal('navigator', { audioSession });
  speaker.wake();
  expect(audioSession.type).toBe('ambient');
});

test('without AudioContext every call is harmless', () => {
  speaker.setVolume(0);
  Reflect.deleteProperty(globalThis, 'AudioContext');
  speaker.setVolume(1);
  speaker.load({ ...bank });
  speaker.wake();
  speaker.play('bell');
  speaker.loop('siren');
  tap();
  speaker.sleep();
  speaker.finish();
  vi.runAllTimers();
  expect(FakeBuffer.made).toBe(0);
});

test('a loop is rendered ahead too', () => {
  vi.runAllTimers();
  const { made } = FakeBuffer;
  speaker.wake();
  speaker.loop('siren');
  expect([FakeBuffer.made, heard()]).toEqual([made, [4]]);
});

describe('with a tune of six bars of two seconds', () => {
  const tune = parseTune(`
    key A minor
    tempo 120
    order A
    voice bass wave=sine
    voice drum wave=noise only=urgent
    bass 1 1 1 1
    drum x x x x
    section A
    chords Am Am Am Am Am Am
    section death
    chords Am
    bass 1*4
    section clear
    chords Am
    bass 8*4`);
  const music = () =>
    context().sources.filter(({ buffer, stopsAt }) => buffer.duration === 12 && stopsAt === undefined);

  function begin() {
    speaker.load(bank, tune);
    vi.runAllTimers();
    speaker.wake();
    speaker.playMusic(['calm']);
    return music()[0]!;
  }

  test('layers come and go on the next beat, in step', () => {
    const calm = begin();
    pass(1200);
    speaker.playMusic(['fright', 'urgent']);
    expect(music().map(({ startsAt, offset }) => [startsAt - calm.startsAt, offset])).toEqual([
      [1.5, 1.5],
      [1.5, 1.5],
    ]);
    expect(calm.stopsAt! - calm.startsAt).toBeCloseTo(1.58);
  });

  test('a sting ends it on a beat, and it goes on from the same bar', () => {
    const calm = begin();
    pass(5200);
    speaker.sting('death');
    expect([music(), context().sources.at(-1)!.startsAt - calm.startsAt]).toEqual([[], 5.5]);
    pass(4000);
    speaker.playMusic(['calm']);
    expect(music()[0]!.offset).toBeCloseTo(4);
  });

  test('it stops in a pause and comes back after it', () => {
    begin();
    pass(2500);
    speaker.sleep();
    pass(1000);
    expect([music(), context().state]).toEqual([[], 'suspended']);
    speaker.wake();
    expect(music()[0]!.offset).toBeCloseTo(2);
  });

  test('it ducks under a long sound until that ends, and under a loop', () => {
    const calm = begin();
    const full = calm.level;
    speaker.play('bell');
    expect(calm.output!.output!.gain.targets.slice(-2)).toEqual([
      { target: 0.5, at: 0 },
      { target: 1, at: 3 },
    ]);
    context().ringOut();
    speaker.loop('siren');
    expect(calm.level).toBe(full / 2);
  });

  test('it comes in by itself once it has been rendered', () => {
    speaker.load(bank, tune);
    speaker.wake();
    speaker.playMusic(['calm']);
    expect(music()).toHaveLength(0);
    pass(1000);
    expect(music()).toHaveLength(1);
  });

  test('at no volume it is neither rendered nor played, and the sounds still are', () => {
    speaker.setMusicVolume(0);
    begin();
    speaker.play('bell');
    expect(heard()).toEqual([3]);
  });

  test('a sound climbs by the notes of its key', () => {
    begin();
    speaker.play('bell', 1);
    expect(context().sources.at(-1)!.playbackRate.value).toBeCloseTo(2 ** (3 / 12));
  });
});
