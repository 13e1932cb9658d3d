import { afterEach, expect, test, vi } from 'vitest';
import { TICK_PARTS } from '../../../src/engine/state.ts';
import { FrameLoop } from '../../../src/platform/frame-loop.ts';

afterEach(() => vi.unstubAllGlobals());

/** A started loop on a display whose frames come when the test says. */
function startLoop() {
  const requests = new Map<number, FrameRequestCallback>();
  let lastId = 0;
  let now = 0;
  vi.stubGlobal('requestAnimationFrame', (callback: FrameRequestCallback) => {
    requests.set(++lastId, callback);
    return lastId;
  });
  vi.stubGlobal('cancelAnimationFrame', (id: number) => requests.delete(id));
  const animated = { tick: vi.fn(), draw: vi.fn<(share: number) => void>(), onFastDisplay: vi.fn() };
  const loop = new FrameLoop(animated);
  loop.start();
  const ticks = () => animated.tick.mock.calls.length;
  /** Returns the ticks made in that frame. */
  const frameAfter = (ms: number) => {
    const before = ticks();
    now += ms;
    for (const [id, callback] of Array.from(requests)) if (requests.delete(id)) callback(now);
    return ticks() - before;
  };
  frameAfter(0);
  return { ...animated, loop, requests, ticks, frameAfter };
}

test.each([30, 60, 90, 120, 144])('ten seconds at %i Hz are 600 ticks, drawn at an even pace', (rate) => {
  const { ticks, frameAfter, draw, onFastDisplay } = startLoop();
  const atStart = ticks();
  for (let frame = 1; frame <= 10 * rate; frame++) {
    frameAfter(1000 / rate);
    const drawnTick = ticks() - atStart - 1 + draw.mock.lastCall![0] / TICK_PARTS;
    expect(Math.abs(drawnTick - (frame * 60) / rate)).toBeLessThan(0.125);
  }
  expect(ticks() - atStart).toBe(600);
  expect(onFastDisplay).toHaveBeenCalledTimes(rate > 60 ? 1 : 0);
});

test('a noisy 60 Hz display gets one tick in every frame', () => {
  const { frameAfter } = startLoop();
  for (let frame = 0; frame < 100; frame++) expect(frameAfter(1000 / 60 + (frame % 2 ? -1 : 1))).toBe(1);
});

test('a stall is not replayed', () => {
  const { frameAfter } = startLoop();
  expect(frameAfter(5 * 60_000)).toBe(6);
  expect(frameAfter(1000 / 60)).toBe(1);
});

test('a stopped loop asks for no frames, and owes nothing when it starts again', () => {
  const { loop, requests, frameAfter } = startLoop();
  loop.stop();
  expect(requests.size).toBe(0);
  loop.start();
  loop.start();
  expect(requests.size).toBe(1);
  expect(frameAfter(60_000)).toBe(1);
});

test('a tick that stops the loop is the last of its frame', () => {
  const { loop, tick, requests, frameAfter } = startLoop();
  tick.mockImplementation(() => loop.stop());
  expect(frameAfter(100)).toBe(1);
  expect(requests.size).toBe(0);
});

test.each([0.5, 0.7, 1.5])('a pace of %d scales the ticks in ten seconds', (pace) => {
  const { loop, ticks, frameAfter } = startLoop();
  loop.pace = pace;
  const atStart = ticks();
  for (let frame = 0; frame < 600; frame++) frameAfter(1000 / 60);
  expect(ticks() - atStart).toBe(600 * pace);
});
