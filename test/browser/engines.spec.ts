// The path that matters most, the same in all three browser engines.
import { writeFile } from 'node:fs/promises';
import { testInEachEngine } from './support/engines/each-engine.ts';
import { expectOfflineReady, expectScreen, findButton, tapButton } from './support/engines/steps.ts';
import type { Arrow, Tab } from './support/engines/tab.ts';
import { expect, test } from './support/fixtures.ts';
import type { Site } from './support/site.ts';

const ARROWS: Arrow[] = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];

type Hud = Record<'score' | 'lives' | 'level', number>;

/** What the page has noted for the test. On a slow machine a whole countdown can pass between two of its looks. */
declare const seen: { errors: string[]; huds: Record<string, Hud>; readHud(): Hud };

test.use({ deviceScaleFactor: 1 });
test.describe.configure({ timeout: 120_000 });

testInEachEngine('a game is started, played, saved and continued offline', playAndContinueOffline);

async function playAndContinueOffline(tab: Tab, site: Site) {
  const url = `${site.url}?game=pocket&seed=1`;
  await open(tab, url);
  await expectOfflineReady(tab);
  await keepScreenshot(tab, 'title');

  await tapButton(tab, 'Play');
  await expectScreen(tab, 'playing');
  await steerUntilScoreIsOver(tab, 2);
  await keepScreenshot(tab, 'play');
  await tapButton(tab, 'Pause');
  await expectScreen(tab, 'paused');
  const saved = await tab.evaluate(() => seen.readHud());
  expect(saved.score).toBeGreaterThan(2);
  expect(await tab.evaluate(() => seen.errors)).toEqual([]);

  await tab.goto('about:blank');
  await site.stop();
  await open(tab, url);
  await tapButton(tab, 'Continue');
  await expectScreen(tab, 'playing');
  expect(await tab.evaluate(() => seen.huds.ready)).toEqual(saved);
  await steerUntilScoreIsOver(tab, saved.score);
  expect(await tab.evaluate(countColours)).toBeGreaterThan(5);
  expect(await tab.evaluate(() => seen.errors)).toEqual([]);
}

async function open(tab: Tab, url: string) {
  await tab.goto(url);
  // WebDriver cannot run a script ahead of the page's own. An earlier error would keep the title from showing.
  await tab.evaluate(takeNotes);
  await expectScreen(tab, 'attract');
  await findButton(tab, 'About');
}

function takeNotes() {
  const root = document.documentElement;
  const read = (name: string) => Number(document.querySelector(`[data-hud="${name}"]`)?.textContent);
  const notes: typeof seen = {
    errors: [],
    huds: {},
    readHud: () => ({ score: read('score'), lives: read('lives'), level: read('level') }),
  };
  Object.assign(window, { seen: notes });
  addEventListener('error', ({ message }) => notes.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => notes.errors.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) =>
    notes.errors.push(violatedDirective),
  );
  const noteHud = () => (notes.huds[root.dataset.screen!] ??= notes.readHud());
  new MutationObserver(noteHud).observe(root, { attributeFilter: ['data-screen'] });
}

async function steerUntilScoreIsOver(tab: Tab, score: number) {
  let turn = 0;
  const steerAndReadScore = async () => {
    await tab.press(ARROWS[turn++ % ARROWS.length]!);
    return tab.evaluate(() => seen.readHud().score);
  };
  await expect.poll(steerAndReadScore, { intervals: [400] }).toBeGreaterThan(score);
}

function countColours() {
  const canvas = document.querySelector<HTMLCanvasElement>('[aria-label="The maze"] canvas')!;
  const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

/** For a person to look at. They are left in the test's folder of results. */
async function keepScreenshot(tab: Tab, name: string) {
  await writeFile(test.info().outputPath(`${name}.png`), await tab.screenshot());
}
