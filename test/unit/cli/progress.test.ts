import { afterEach, expect, test, vi } from 'vitest';
import { Progress } from '../../../src/cli/progress.ts';

const { isTTY } = process.stderr;
afterEach(() => {
  process.stderr.isTTY = isTTY;
  vi.restoreAllMocks();
});

/** What stderr gets from work that reports once a second. */
function shownFor(seconds: number, isTerminal: boolean) {
  process.stderr.isTTY = isTerminal;
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  const progress = new Progress();
  for (let second = 1; second <= seconds; second++) {
    now.mockReturnValue(second * 1000);
    progress.report(`at ${second}`);
  }
  progress.finish();
  return write.mock.calls.join('');
}

test('short work is silent', () => expect(shownFor(1, true)).toBe(''));

test('a log gets a plain line now and then', () => expect(shownFor(15, false)).toBe('at 2\nat 12\n'));

test('a terminal gets one line, which is cleared at the end', () => {
  expect(shownFor(3, true).split('\r\x1b[K')).toEqual(['', 'at 2', 'at 3', '']);
});
