// An iPhone is made up here from its user agent and a few stand-ins.
import { devices } from '@playwright/test';
import { PAGE, withInjectedScript } from './support/answers.ts';
import { testInEachEngine } from './support/engines/each-engine.ts';
import { findButton, tapButton } from './support/engines/steps.ts';
import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { exportBackup, SAMPLE, seed } from './support/records.ts';

test.use({ ...LIGHTWEIGHT, userAgent: devices['iPhone 14'].userAgent });

test('in a tab, Install gives the steps, says what Safari may erase, and offers Export', async ({
  app,
  page,
}) => {
  await seed(page, SAMPLE);
  await app.open();
  await app.button('Install').tap();
  await expect(page.getByRole('dialog')).toContainText(
    /···.*Add to Home Screen.*Safari may erase.*starts empty/,
  );
  expect(await exportBackup(page)).toContain('"save:rescue"');
});

test('installed, it adds no history, and Export and Save file go through the share sheet', async ({
  app,
  page,
}) => {
  const shared: string[] = [];
  let downloads = 0;
  page.on('download', () => downloads++);
  await page.exposeFunction('noteShared', (file: string) => shared.push(file));
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'standalone', { value: true });
    navigator.share = async (data) => {
      if (!navigator.userActivation.isActive) throw new DOMException('', 'NotAllowedError');
      const [file] = data!.files!;
      if ((await Reflect.get(window, 'noteShared')(`${file!.name} ${await file!.text()}`)) === 1)
        throw new DOMException('', 'AbortError');
    };
  });
  await seed(page, SAMPLE);
  await app.open();
  await expect(app.button('Install')).toBeHidden();
  for (const name of ['Settings', 'Export', 'Export', 'Back', 'Mazes', 'Open Ring', 'Share', 'Save file'])
    await app.button(name).click();
  expect(await page.evaluate(() => [history.length, history.state])).toEqual([2, null]);
  const backup = expect.stringMatching(/^pocket-pac-[\d-]+\.json [^]*"save:rescue"/);
  await expect
    .poll(() => shared)
    .toEqual([backup, backup, expect.stringMatching(/^Ring\.txt [^]*#P\.\.\.o#/)]);
  expect([downloads, await page.locator('.notice').textContent()]).toEqual([0, '']);
});

testInEachEngine(
  'installed, with storage full, the notice’s Export opens the share sheet',
  async (tab, site) => {
    site.answer(
      PAGE,
      withInjectedScript(() => {
        const share = async ({ files }: ShareData) => void (document.title = await files![0]!.text());
        for (const [name, value] of Object.entries({
          userAgent: 'iPhone',
          maxTouchPoints: 5,
          standalone: true,
          share,
        }))
          Object.defineProperty(navigator, name, { value });
        Storage.prototype.setItem = () => {
          throw new DOMException('Full', 'QuotaExceededError');
        };
      }),
    );
    await tab.goto(site.url);
    await findButton(tab, 'About');
    for (const name of ['Play', 'Pause', 'Export']) await tapButton(tab, name);
    await expect.poll(() => tab.evaluate(() => document.title)).toContain('"save:pocket:');
  },
);
