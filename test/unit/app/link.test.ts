import { afterEach, expect, test, vi } from 'vitest';
import { sim } from '../../../src/cli/sim.ts';
import { oddParameters } from '../../../src/app/link-address.ts';
import { readLink } from '../../../src/app/link.ts';
import * as printing from '../../../src/cli/print.ts';

afterEach(() => vi.restoreAllMocks());

test.each([
  ['', undefined, undefined, []],
  ['?game=craft&seed=0', 'craft', 0, []],
  ['?utm_source=a&utm_source=b&fbclid=%', undefined, undefined, []],
  ['?game=chess&seed=3', undefined, 3, ['game']],
  ['?game=constructor', undefined, undefined, ['game']],
  ['?game=&seed=', undefined, undefined, ['game', 'seed']],
  ['?game=craft&game=beans', undefined, undefined, ['game']],
  ['?game=craft&seed=1&seed=2', 'craft', undefined, ['seed']],
])('"%s" asks for game %s and seed %s, and its odd parameters are %j', (search, id, seed, odd) => {
  const link = readLink(search);
  expect([link.game?.id, link.seed, oddParameters(search)]).toEqual([id, seed, odd]);
});

test.each([
  ['?game=craft&seed=1&beat=520', 520],
  ['?game=craft&beat=0', 0],
  ['?beat=520', undefined],
  ['?game=craft&beat=', undefined],
  ['?game=craft&beat=-5', undefined],
  ['?game=craft&beat=1e3', undefined],
  ['?game=craft&beat=1&beat=2', undefined],
  ['?game=craft&beat=99999999999', undefined],
])('"%s" has the score to beat %s', (search, beat) => {
  expect(readLink(search).beat).toBe(beat);
  expect(oddParameters(search)).toEqual(beat === undefined ? ['beat'] : []);
});

test.each([
  '0',
  '007',
  '4294967295',
  '4294967296',
  '-1',
  '1.5',
  '1e3',
  '0x10',
  ' 1',
  '1\n',
  '٣',
  '9'.repeat(400),
])('a link and sim agree on the seed %j', async (text) => {
  const log = vi.spyOn(printing, 'print').mockImplementation(() => {});
  const seed = await sim([`--seed=${text}`, '--minutes=0.01', '--json']).then(
    () => JSON.parse(log.mock.lastCall![0]).runs[0].seed,
    () => undefined,
  );
  expect(readLink(`?seed=${encodeURIComponent(text)}`).seed).toBe(seed);
});

test.each(['.', ')', ').', '!', '%29', '%22.', '%E2%80%9D'])(
  'a chat’s %s on the end of a link is not part of it',
  (end) => {
    expect(readLink(`?game=craft&seed=9&beat=300&speed=50${end}`)).toMatchObject({
      seed: 9,
      beat: 300,
      speed: 50,
    });
    expect(readLink(`?game=daily${end}`).game?.id).toBe('daily');
  },
);
