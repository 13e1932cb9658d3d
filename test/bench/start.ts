import { type Bench, median, repeat } from './figure.ts';
import { addressOf, BASELINE, slowDown, type Tab, waitUntilInstalled } from './phone.ts';

const TRIES = 3;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };

declare const titleShown: Promise<number>;

/** The title counts as shown once the frame that holds it has been painted. */
function watchForTitle() {
  const titleShown = new Promise((resolve) => {
    const afterPaint = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    new MutationObserver(afterPaint).observe(document, { subtree: true, attributeFilter: ['data-screen'] });
  });
  Object.assign(window, { titleShown });
}

async function timeStart({ page }: Tab, game: string) {
  await page.goto(addressOf(game), { waitUntil: 'commit' });
  return page.evaluate(() => titleShown);
}

/** From asking for the page to its title, with the CPU slowed: first on a slow network, then installed. */
export async function start({ phone, games, report }: Bench) {
  const { host } = phone;
  let baselineMs = 0;
  for (const game of [BASELINE, ...games]) {
    const isGame = game !== BASELINE;
    await phone.withTab(async (tab) => {
      const { page, session } = tab;
      await page.addInitScript(watchForTitle);
      await slowDown(tab);
      await session.send('Network.enable');
      await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
      host.forgetSent();
      report(game, 'first start', await timeStart(tab, game), 'ms');
      report(game, 'fetched by then', host.kilobytesSent(), 'KB', isGame ? { atMost: 60 } : undefined);

      await session.send('Network.disable');
      if (isGame) await waitUntilInstalled(tab);
      if (game === games[0]) report('whole app', 'fetched', host.kilobytesSent(), 'KB', { atMost: 400 });
      const times = await repeat(TRIES, async () => {
        await page.goto('about:blank');
        return timeStart(tab, game);
      });
      if (!isGame) baselineMs = median(times);
      report(game, 'installed start', median(times), 'ms', isGame ? { atMost: baselineMs + 250 } : undefined);
    });
  }
}
