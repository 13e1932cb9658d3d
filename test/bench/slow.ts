import { setTimeout as sleep } from 'node:timers/promises';
import { seconds } from '../../src/engine/state.ts';
import { today } from '../../src/platform/calendar.ts';
import { readHud, readScreen } from '../browser/support/page.ts';
import { scriptFor } from '../browser/support/scripts.ts';
import type { Bench } from './figure.ts';
import { watchFrames } from './frames.ts';
import { beginScript, checkScript, hurryTo, openForScript } from './performer.ts';
import { slowDown } from './phone.ts';

/** Seconds of play before and after the first level is cleared. Nobody steers after it, so deaths follow. */
const [BEFORE, AFTER] = [20, 40];
const ATTRACT_SECONDS = 4;

/** Frames with the CPU slowed: the start of each game's demo, and a minute of its play. */
export async function slow({ phone, games, report }: Bench) {
  for (const game of games) {
    const script = scriptFor(game, ({ phase }) => phase === 'cleared', today());
    await phone.withTab(async (tab) => {
      await openForScript(tab, game, script);
      await slowDown(tab);
      const attract = await watchFrames(tab, ATTRACT_SECONDS * 1000);
      report(game, `first ${ATTRACT_SECONDS} s of attract, dropped`, attract.dropped, 'frames');

      await beginScript(tab, script);
      await hurryTo(tab, script.ticks - seconds(BEFORE));
      await watchFrames(tab, 300);
      const lives = await readHud(tab.page, 'lives');
      // A result is gone before the minute is up, and its status bar with it.
      const [play] = await Promise.all([
        watchFrames(tab, (BEFORE + AFTER) * 1000),
        sleep((BEFORE + 5) * 1000).then(() => checkScript(tab, script)),
      ]);
      const isOnTitle = (await readScreen(tab.page)) === 'attract';
      report(game, 'a minute of play, frames on time', play.percentOnTime, '%', { atLeast: 99.5 });
      report(game, 'longest gap between frames', play.longestGapMs, 'ms');
      report(game, 'longest task of 50 ms or more', play.longestTaskMs, 'ms', { atMost: 50 });
      report(game, 'lives lost', isOnTitle ? 0 : lives - (await readHud(tab.page, 'lives')), '');
    });
  }
}
