import { expect, test } from 'vitest';
import { aidOfKey, AIDS, keyOfAid, REWIND } from '../../../src/features/practice/aids.ts';
import { REMAPPABLE } from '../../../src/input/key-map.ts';

const pressOf = (name: string) => ({
  key: name.toLowerCase(),
  code: (/\d/.test(name) ? 'Digit' : 'Key') + name,
});

test('the aids have R, T and G, also on a keyboard with no Latin letters', () => {
  expect(AIDS.map((aid) => keyOfAid(aid, {}))).toEqual(['R', 'T', 'G']);
  expect(aidOfKey({ key: 'к', code: 'KeyR' }, {})).toBe(REWIND);
});

test.each(AIDS)(
  'the key shown for $label works, even if every command has taken one of its letters',
  (aid) => {
    const own = Object.fromEntries(
      REMAPPABLE.map((command, at) => [
        command,
        { name: aid.letters[at]!, place: pressOf(aid.letters[at]!).code },
      ]),
    );
    expect(aidOfKey(pressOf(keyOfAid(aid, own)), own)).toBe(aid);
    expect(aidOfKey(pressOf(aid.letters[0]!), own)).toBeUndefined();
  },
);
