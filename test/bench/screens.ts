import { seconds } from '../../src/engine/state.ts';
import { GAMES, scriptFor } from '../browser/support/scripts.ts';
import { type Bench, repeat } from './figure.ts';
import { beginScript, checkScript, hurryTo, openForScript } from './performer.ts';
import { addressOf, waitForScreen, waitUntilInstalled } from './phone.ts';
import { PROMPT, timeButton, timeResponse } from './response.ts';

/** Each panel's button, and something that it holds once its code has loaded. */
const PANELS = {
  Settings: 'dialog .setting',
  Practice: 'dialog .practice',
  Mazes: 'dialog .choices',
  Scores: 'dialog h2',
  Controls: 'dialog h2',
  About: 'dialog h2',
};
const REPLAY_MINUTES = [1, 20];
const SEEKS = 10;

/** The first opening of each panel and game in the installed app. */
export async function screens({ phone, games, report }: Bench) {
  await phone.withTab(async (tab) => {
    await tab.page.goto(addressOf(GAMES.at(-1)!.id));
    await waitUntilInstalled(tab);
    for (const [name, selector] of Object.entries(PANELS)) {
      report(name, 'open', await timeButton(tab, name, selector), 'ms', PROMPT);
      await tab.page.keyboard.press('Escape');
      await waitForScreen(tab, 'attract');
    }
    for (const [place, { id, name }] of GAMES.entries()) {
      if (!games.includes(id)) continue;
      const chosen = `.games > :nth-child(${place + 1})[aria-pressed="true"]`;
      report(id, 'choose', await timeButton(tab, name, chosen), 'ms', PROMPT);
      report(id, 'play', await timeButton(tab, 'Play', '[data-screen="ready"]'), 'ms', PROMPT);
      report(id, 'pause', await timeButton(tab, 'Pause', '[data-screen="paused"]'), 'ms', PROMPT);
      report(id, 'quit', await timeButton(tab, 'Quit', '[data-screen="attract"]'), 'ms', PROMPT);
    }
  });
}

/** A short and a long game of Close-up, which has no end, watched again. */
export async function replay({ phone, report }: Bench) {
  for (const minutes of REPLAY_MINUTES) {
    const script = scriptFor('closeup', ({ tick }) => tick >= seconds(60 * minutes));
    const subject = `${minutes}-minute replay`;
    await phone.withTab(async (tab) => {
      const { page } = tab;
      await openForScript(tab, 'closeup', script);
      await beginScript(tab, script);
      let tick = script.ticks;
      await hurryTo(tab, tick);
      await checkScript(tab, script);
      while (!(await page.$('[data-screen="over"]'))) await hurryTo(tab, (tick += seconds(2)));

      report(subject, 'open', await timeButton(tab, 'Replay', '.replay canvas'), 'ms', PROMPT);
      const scrubber = page.getByRole('slider', { name: 'Time' });
      const seeks = await repeat(SEEKS, (turn) =>
        timeResponse(tab, () => scrubber.fill(String(230 - 23 * turn)), '.replay canvas', 'input'),
      );
      report(subject, `slowest of ${SEEKS} seeks`, Math.max(...seeks), 'ms', PROMPT);
      report(subject, 'open the map', await timeButton(tab, 'Map', '.replay .key'), 'ms', PROMPT);
    });
  }
}
