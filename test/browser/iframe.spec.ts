import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { centreOf } from './support/fingers.ts';
import { expect, test } from './support/fixtures.ts';

// Playwright's way of blocking service workers throws in a sandbox.
test.use({ deviceScaleFactor: 1 });

/** Long enough to scroll, with the frame at its top. */
const hostPage = (game: string, attributes: string) =>
  `<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><body style="margin:0;height:3000px">
  <iframe src="${game}?game=pocket&seed=1" ${attributes} style="width:100%;height:700px;border:0"></iframe>`;

for (const { kind, isForeign, attributes } of [
  { kind: 'of the same origin', isForeign: false, attributes: '' },
  { kind: 'of another origin', isForeign: true, attributes: '' },
  {
    kind: 'that sandboxes it and so blocks its storage',
    isForeign: true,
    attributes: 'sandbox="allow-scripts"',
  },
]) {
  test(`plays in a page ${kind}, and leaves its history alone`, async ({
    clock: hostClock,
    faults,
    fingers,
    page,
    site,
  }) => {
    const body = hostPage(site.url, attributes);
    const server = createServer((_, response) => response.setHeader('content-type', 'text/html').end(body));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    try {
      const foreign = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
      const host = `${isForeign ? foreign : site.url}host.html`;
      await page.route(`${site.url}host.html`, (route) => route.fulfill({ contentType: 'text/html', body }));
      await page.goto(host);
      const entries = await page.evaluate(() => history.length);
      const game = page.frameLocator('iframe');
      const button = (name: string) => game.getByRole('button', { name, exact: true });
      // Playwright's own tap scrolls the host when it has to try again.
      const tap = async (name: string) => {
        await expect(button(name)).toBeVisible();
        await fingers.tap(button(name));
      };
      const expectScreen = (screen: string) =>
        expect(game.locator('html')).toHaveAttribute('data-screen', screen);

      const clock = hostClock.in(page.frames()[1]!);
      await expectScreen('attract');
      await clock.run(500);
      await tap('Beans');
      await expect(button('Beans')).toHaveAttribute('aria-pressed', 'true');
      await tap('Play');
      await expectScreen('ready');
      await clock.runTo('playing');
      await page.keyboard.press('ArrowDown');
      await expect(button('Down')).toHaveAttribute('aria-pressed', 'true');
      const middle = await centreOf(game.locator('.stage canvas'));
      await fingers.stroke([middle, { x: middle.x, y: middle.y - 40 }]);
      await expect(button('Up')).toHaveAttribute('aria-pressed', 'true');
      await page.keyboard.press('p');
      await expectScreen('paused');
      await tap('Settings');
      await expect(game.getByRole('slider', { name: 'Volume' })).toBeVisible();

      expect(await page.evaluate(() => [history.length, scrollY])).toEqual([entries, 0]);
      await page.goBack();
      expect(page.url()).toBe('about:blank');
      expect(faults.splice(0)).toEqual(isForeign ? [`Request to another origin: ${host}`] : []);
    } finally {
      server.close().closeAllConnections();
    }
  });
}
