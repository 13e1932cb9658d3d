import { setTimeout as sleep } from 'node:timers/promises';
import { seconds } from '../../src/engine/state.ts';
import { today } from '../../src/platform/calendar.ts';
import { scriptFor } from '../browser/support/scripts.ts';
import type { Bench } from './figure.ts';
import { beginScript, hurryTo, openForScript } from './performer.ts';
import { addressOf, BASELINE, type Phone, type Tab, waitForScreen } from './phone.ts';

/** Takes in one save. */
const SAMPLE_MS = 3000;
/** By now the countdown is over and the JavaScript engine has compiled what play needs. */
const STEADY_TICKS = seconds(15);
/** Lets the browser finish with what went before. */
const SETTLE_MS = 300;

/** Milliseconds of CPU a second: on the page's main thread, and in every process of the browser. */
export async function sampleCpu({ browser }: Phone, { session }: Tab, ms = SAMPLE_MS) {
  const system = await browser.newBrowserCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    const { processInfo } = await system.send('SystemInfo.getProcessInfo');
    return {
      time: performance.now() / 1000,
      main: metrics.find(({ name }) => name === 'TaskDuration')!.value,
      processes: new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime])),
    };
  };
  await sleep(SETTLE_MS);
  const first = await read();
  await sleep(ms);
  const last = await read();
  await session.send('Performance.disable');
  await system.detach();
  let all = 0;
  for (const [id, used] of last.processes) all += used - (first.processes.get(id) ?? 0);
  const perSecond = 1000 / (last.time - first.time);
  return { main: (last.main - first.main) * perSecond, all: all * perSecond };
}

/** Kilobytes a second allocated on the JavaScript heap by the app's own scripts. */
async function sampleGarbage({ session }: Tab) {
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 64,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  const began = performance.now();
  await sleep(SAMPLE_MS);
  const ms = performance.now() - began;
  const { head } = (await session.send('HeapProfiler.stopSampling')).profile;
  const weigh = ({ callFrame, selfSize, children }: typeof head, isInApp: boolean): number => {
    // The performer's stand-in, which the app calls.
    if (callFrame.functionName === 'requestAnimationFrame') return 0;
    const isApps = isInApp || callFrame.url.startsWith('http');
    return children.reduce((sum, child) => sum + weigh(child, isApps), isApps ? selfSize : 0);
  };
  return weigh(head, false) / ms;
}

/** What each game costs in attract mode, in play with sound on, and paused. */
export async function cpu({ phone, games, report }: Bench) {
  await phone.withTab(async (tab) => {
    await tab.page.goto(addressOf(BASELINE));
    const { main, all } = await sampleCpu(phone, tab);
    report(BASELINE, 'main thread', main, 'ms/s');
    report(BASELINE, 'whole browser', all, 'ms/s');
  });
  for (const game of games) {
    const script = scriptFor(game, ({ tick }) => tick >= STEADY_TICKS + seconds(20), today());
    await phone.withTab(async (tab) => {
      const { keyboard } = tab.page;
      await openForScript(tab, game, script);
      await beginScript(tab, script);
      await hurryTo(tab, STEADY_TICKS);
      const play = await sampleCpu(phone, tab);
      report(game, 'play, main thread', play.main, 'ms/s');
      report(game, 'play, whole browser', play.all, 'ms/s');
      report(game, 'garbage in play', await sampleGarbage(tab), 'KB/s', { atMost: 20 });

      // Both at once, as a shared machine's speed changes from one second to the next.
      await phone.withTab(async (idle) => {
        await openForScript(idle, game, script);
        await hurryTo(idle, STEADY_TICKS);
        const [attract, beside] = await Promise.all([sampleCpu(phone, idle), sampleCpu(phone, tab)]);
        report(game, 'attract over play, main thread', attract.main / beside.main, 'x', { atMost: 1.5 });
      });

      await keyboard.press('l');
      report(game, 'low quality, whole browser', (await sampleCpu(phone, tab)).all, 'ms/s');

      await keyboard.press('p');
      await waitForScreen(tab, 'paused');
      const paused = await sampleCpu(phone, tab);
      report(game, 'paused, main thread', paused.main, 'ms/s');
      report(game, 'paused, whole browser', paused.all, 'ms/s');
    });
  }
}
