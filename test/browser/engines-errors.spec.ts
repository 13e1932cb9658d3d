// Engines differ in the stacks that they give an error, and in what they remember of a failed request.
import { dropped, PAGE, withInjectedScript } from './support/answers.ts';
import { testInEachEngine } from './support/engines/each-engine.ts';
import { expectScreen, findButton, readScreen, tapButton } from './support/engines/steps.ts';
import type { Tab } from './support/engines/tab.ts';
import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';

test.use(LIGHTWEIGHT);
test.describe.configure({ timeout: 120_000 });
// Every test here provokes errors.
test.afterEach(({ faults }) => {
  faults.splice(0, Infinity, ...faults.filter((fault) => !fault.startsWith('Page error')));
});

/** What the host app's script offers the test. */
declare const host: { reported: string[]; fail(): void; breakBuiltIn(): void };

function hostScript() {
  const fail = (message: string) => () => {
    throw new Error(message);
  };
  const offered: typeof host = {
    reported: [],
    fail() {
      setTimeout(fail('timer'));
      void Promise.resolve().then(fail('promise'));
      // The app blurs a button that has been tapped, and gives the focus to a panel that it opens.
      addEventListener('focusout', fail('blur'));
      addEventListener('focusin', fail('focus'));
    },
    breakBuiltIn: () => void (CanvasRenderingContext2D.prototype.drawImage = fail('built-in')),
  };
  Object.assign(window, { host: offered });
  addEventListener('error', ({ error }) =>
    offered.reported.push(
      error.stack.includes('/chunks/') ? `${error.message} under the app` : error.message,
    ),
  );
  addEventListener('unhandledrejection', ({ reason }) => offered.reported.push(reason.message));
}

async function expectReported(tab: Tab, ...messages: string[]) {
  await expect.poll(() => tab.evaluate(() => host.reported)).toEqual(expect.arrayContaining(messages));
}

testInEachEngine("a host app's errors stop the game only if they interrupt its code", async (tab, site) => {
  site.answer(PAGE, withInjectedScript(hostScript));
  await tab.goto(`${site.url}?game=pocket&seed=1`);
  await findButton(tab, 'About');
  await tab.evaluate(() => host.fail());
  await expectReported(tab, 'timer', 'promise');
  expect(await readScreen(tab)).toBe('attract');

  await tapButton(tab, 'About');
  await expectReported(tab, 'blur under the app', 'focus under the app');
  await expectScreen(tab, 'about');
  await tapButton(tab, 'Back');
  await expectScreen(tab, 'attract');
  await tapButton(tab, 'Play');
  await expectScreen(tab, 'playing');

  await tab.evaluate(() => host.breakBuiltIn());
  await expectScreen(tab, 'error');
});

testInEachEngine('an error while the first load is set up shows one error screen', async (tab, site) => {
  const breakStart = () => {
    window.matchMedia = () => {
      throw new Error('Provoked');
    };
  };
  site.answer(PAGE, withInjectedScript(breakStart));
  await tab.goto(site.url);
  await findButton(tab, 'Restart');
  expect(await tab.evaluate(() => document.querySelectorAll('dialog').length)).toBe(1);
});

// WebKit ignores the name that the page's script gives itself.
test("an error in the page's own script is not taken for a host app's", async ({ app, page, fingers }) => {
  await app.open();
  // The tap shield calls this straight from a listener, so no chunk is on the stack.
  await page.evaluate(() => {
    AbortSignal.timeout = () => {
      throw new Error('Provoked');
    };
  });
  await fingers.tap(app.button('About'));
  await expect(app.button('Restart')).toBeVisible();
});

for (const [part, chunk] of [
  ['the core', 'core'],
  ["the game's chunk", 'pocket'],
  ['a chunk that the game imports', 'base-game'],
]) {
  testInEachEngine(`Restart recovers from a dropped request for ${part}`, async (tab, site) => {
    const mend = site.answer(new RegExp(`^/chunks/${chunk}-`), dropped);
    await tab.goto(site.url);
    await expectScreen(tab, 'error');
    mend();
    await tapButton(tab, 'Restart');
    await expectScreen(tab, 'attract');
  });
}
