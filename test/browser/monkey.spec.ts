import { expect, test } from './support/fixtures.ts';
import { Monkey } from './support/monkey/monkey.ts';

const ACTIONS = readSetting('MONKEY_ACTIONS', 500);
const SEED = readSetting('MONKEY_SEED', 1);
const LOGGED_ON_FAILURE = 30;

test.use({ deviceScaleFactor: 1, actionTimeout: 15_000 });

test(`${ACTIONS} random actions from seed ${SEED} cause no error`, async ({
  clock,
  faults,
  fingers,
  page,
}) => {
  test.setTimeout(60_000 + ACTIONS * 300);
  const monkey = new Monkey(page, clock, fingers, SEED);
  const visits = new Map<string, number>();
  await monkey.open();
  try {
    for (let done = 0; done < ACTIONS; done++) {
      const { screen = '', controls } = await monkey.act();
      // Not `expect`, which would keep a step in the report for each of thousands of checks.
      if (faults.length > 0) throw new Error(faults.splice(0).join('\n'));
      if (screen === 'error') throw new Error('The error screen is showing.');
      if (!/^[a-z]+(-[a-z]+)*$/.test(screen) || ['undefined', 'null'].includes(screen))
        throw new Error(`data-screen is "${screen}".`);
      if (controls.length === 0) throw new Error(`There is nothing to press on "${screen}".`);
      visits.set(screen, (visits.get(screen) ?? 0) + 1);
    }
  } catch (error) {
    console.error(`The monkey's last actions:\n${monkey.log.slice(-LOGGED_ON_FAILURE).join('\n')}`);
    throw error;
  }
  console.log(`The monkey's actions by screen: ${[...visits].map((visit) => visit.join(' ')).join(', ')}`);
  expect(visits.size, 'The monkey gets past the title').toBeGreaterThan(1);
});

function readSetting(name: string, otherwise: number) {
  const text = process.env[name] ?? String(otherwise);
  if (!/^\d+$/.test(text)) throw new Error(`${name} must be a whole number, not "${text}".`);
  return Number(text);
}
