import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import jsQR from 'jsqr';
import { centreOf, Fingers } from './support/fingers.ts';
import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import {
  button,
  drawWall,
  expectAccessible,
  linkTo,
  openMazes,
  panel,
  press,
  RING,
} from './support/mazes.ts';
import { readRecords } from './support/records.ts';
import { expectScreen } from './support/page.ts';

test.use(LIGHTWEIGHT);

test('a link that must be copied by hand leaves the editor its undo steps', async ({ fingers, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await openMazes(page, 'New', 'Blocks');
  await drawWall(page, fingers, 4);
  await press(page, 'Share', 'Send link');
  await expect(page.getByRole('textbox', { name: 'Copy this' })).toHaveValue(/^Try my .*#maze=1\./);
  await press(page, 'Edit');
  await expect(page.getByRole('button', { name: 'Undo' })).toBeEnabled();
});

test('a maze drawn by touch is shared, and its link plays in a fresh profile', async ({
  browser,
  fingers,
  page,
}) => {
  await page.addInitScript(
    () => (navigator.share = async (shared) => void Object.assign(window, { shared })),
  );
  await openMazes(page, 'New', 'Blocks');
  await page.getByLabel('Name').fill('Café wall');
  await drawWall(page, fingers, 4);
  await expectAccessible(page);
  await press(page, 'Share', 'Send link');
  const url = await page.evaluate<string>('shared.url');

  const { data, width, height, channels } = decode(
    await page.getByRole('img', { name: 'QR code' }).screenshot(),
  );
  const grey = Uint8ClampedArray.from({ length: width * height * 4 }, (_, at) => data[(at >> 2) * channels]!);
  expect(jsQR(grey, width, height)?.data).toBe(url);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save file')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('#..#####......#');

  const friend = await (await browser.newContext(LIGHTWEIGHT)).newPage();
  await friend.goto(url);
  await expect(friend.getByRole('heading', { name: 'Café wall' })).toBeVisible();
  await press(friend, 'Play');
  await expectScreen(friend, 'playing');
  await friend.keyboard.press('ArrowLeft');
  await expect(friend.locator('[data-hud=score]')).not.toHaveText('0');
  await friend.keyboard.press('q');
  await expectScreen(friend, 'maze');
  expect(await readRecords(friend, 'maze')).toEqual([]);
  await press(friend, 'Keep');
  expect(await readRecords(friend, 'maze')).toEqual(await readRecords(page, 'maze'));
  await friend.context().close();
});

test('a reload in mid-drawing reopens the maze, and a deletion can be undone', async ({ fingers, page }) => {
  await openMazes(page, 'New', 'Blocks');
  await drawWall(page, fingers, 4);
  await page.reload();
  await drawWall(page, fingers, 6);
  const kept = await readRecords(page, 'maze');
  expect(kept[0].text.match(/#\.\.#{5}\.{6}#/g)).toHaveLength(2);
  await page.goBack();
  await press(page, 'Delete My maze');
  expect(await readRecords(page, 'maze')).toEqual([]);
  await press(page, 'Undo');
  await page.getByLabel('Name').fill('Two walls');
  expect(await readRecords(page, 'maze')).toEqual([{ ...kept[0], name: 'Two walls' }]);
  await expectAccessible(page);
  await press(page, 'Back');
  await expectScreen(page, 'attract');
});

test('an open editor follows what another tab does to its maze', async ({ context, fingers, page }) => {
  await openMazes(page, 'New', 'Blocks');
  const other = await context.newPage();
  await openMazes(other, 'Open My maze');
  await drawWall(page, fingers, 2);
  await other.getByLabel('Name').fill('Ours');
  await expect
    .poll(() => readRecords(other, 'maze'))
    .toEqual(await readRecords(page, 'maze').then(([maze]) => [{ ...maze, name: 'Ours' }]));
  await drawWall(other, await Fingers.on(other), 4);
  await expect(page.getByLabel('Name')).toHaveValue('Ours');
  await expect(button(page, 'Undo')).toBeDisabled();
  await drawWall(page, fingers, 6);
  const kept = await readRecords(page, 'maze');
  expect(kept).toMatchObject([{ name: 'Ours' }]);
  expect(kept[0].text.match(/#\.\.#{5}\.{6}#/g)).toHaveLength(3);
});

test('Import takes a pasted link to a maze or a challenge', async ({ page, site }) => {
  await openMazes(page, 'Import');
  const field = page.getByLabel('The maze as text');
  await field.fill(`Try my Pocket Pac maze: Ring ${new URL(linkTo(RING), site.url).href}`);
  await expect(panel(page)).toContainText('Dots: 13.');
  await field.fill(
    'Can you beat my 300 in Pocket Pac: Craft? https://example.com/?game=craft&seed=9&beat=300',
  );
  await press(page, 'Open');
  await expectScreen(page, 'attract');
  await expect(page.locator('#title')).toContainText(/Craft.*Challenge: beat 300/);
  await expect(page).toHaveURL(/game=craft/);
  await expect(page).toHaveURL(/seed=9&beat=300/);
});

test('Back from a linked maze in play pauses, and then goes where Quit would', async ({ page }) => {
  await page.goto(`${linkTo(RING)}).`);
  await press(page, 'Play');
  for (const screen of ['paused', 'maze', 'mazes', 'attract']) {
    await page.waitForFunction(() => history.state?.depth > 0);
    await page.evaluate(() => history.back());
    await expectScreen(page, screen);
    if (screen === 'maze') await expect(button(page, 'Keep')).toBeVisible();
  }
});

test('every maze in a list gets its picture', async ({ page }) => {
  const covers = page.locator('.thumbnail');
  await openMazes(page, 'New');
  await covers.filter({ hasText: 'Close-up' }).click();
  await press(page, 'Back', 'New', 'Small', 'Back');
  await expect(page.locator('.rows canvas')).toHaveCount(2);
  await press(page, 'New');
  await expect(covers.filter({ hasText: 'Close-up' })).toBeVisible();
  await expect(covers.locator('canvas')).toHaveCount(await covers.count());
});

test('a maze comes in by paste, file and drop, with a preview', async ({ page }) => {
  await openMazes(page, 'Import');
  await page.getByLabel('The maze as text').fill('#######\n#P.G#.#\n#######');
  await expect(panel(page)).toContainText('row 2, column 6');
  await expect(panel(page).getByRole('button', { name: 'Play' })).toBeHidden();
  await expectAccessible(page);

  const pick = (text: string) =>
    page
      .locator('[type=file]')
      .setInputFiles({ name: 'ring.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await pick('.'.repeat(300_000));
  await expect(page.getByRole('alert')).toContainText('256 KB');
  await pick(RING);
  await expect(panel(page)).toContainText('Dots: 13. Yummies: 1. Ghosts: 1.');

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'dropped.lay'));
      return transfer;
    },
    RING.replaceAll('#', '%'),
  );
  await panel(page).dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('heading', { name: 'dropped' })).toBeVisible();
  await press(page, 'Keep');
  expect(await readRecords(page, 'maze')).toMatchObject([
    { name: 'dropped', text: expect.stringContaining('#P.....o#') },
  ]);
});

test('a trial is watched, replayed and tried again, and leaves saves and scores alone', async ({
  app,
  clock,
  page,
}) => {
  await app.play('?game=beans&seed=1');
  await page.keyboard.press('q');
  const saves = await readRecords(page, 'save');
  expect(saves).toHaveLength(1);
  await app.button('Mazes').click();
  await press(page, 'Import');
  await page.getByLabel('The maze as text').fill('#########\n#..P=  G#\n#########');
  await press(page, 'Keep', 'Rules Pocket', 'Watch');
  await expectScreen(page, 'ready');
  await expect(app.pad).toBeHidden();
  await clock.runTo('won');
  await expect(page.locator('.result')).toContainText('Your own mazes are not ranked.');
  await expect(page.getByRole('group', { name: 'Games' })).toBeHidden();
  await app.button('Replay').click();
  await expect(app.button('Map')).toBeVisible();
  await press(page, 'Back');
  await app.button('Watch again').click();
  await clock.runTo('won');
  await app.button('Maze').click();
  await expect(app.button('Try')).toBeVisible();
  expect(await readRecords(page, 'save')).toEqual(saves);
  expect(await readRecords(page, 'score')).toEqual([]);
});

test('a tap straight after a flick is taken, and a link leaves the editor behind', async ({
  fingers,
  page,
}) => {
  await openMazes(page, 'New', 'Blocks');
  const { x, y } = await centreOf(page.locator('.maze-view'));
  const undo = await centreOf(button(page, 'Undo'));
  await fingers.down({ x: x - 120, y });
  for (const along of [-60, 0, 60, 120]) await fingers.move({ x: x + along, y });
  await fingers.up();
  await fingers.tap(undo);
  await expect(button(page, 'Redo')).toBeEnabled();

  await page.goto('./?game=arcade');
  await expect(button(page, 'Mazes')).toBeVisible();
  await expectScreen(page, 'attract');
});

test('a name stays short text, and a bad link says what is wrong', async ({ page }) => {
  await page.goto(linkTo(`// <img src=x onerror=alert(1)>\u202E${'W'.repeat(500)}\n${RING}`));
  await expect(panel(page).locator('h2')).toHaveText(/^<img src=x onerror=alert\(1\)> ?W{1,12}$/);
  await expect(page.locator('dialog img')).toHaveCount(0);
  for (const [link, message] of [
    [linkTo(RING).slice(0, -6), 'damaged'],
    [linkTo(Buffer.alloc(50e6, '#')), 'too large'],
    ['./#maze=7.abc', 'newer version'],
  ] as const) {
    await page.goto(link);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  expect(await readRecords(page, 'maze')).toEqual([]);
});

test('the largest maze gets a following camera, and a tangled one has no QR code', async ({ page }) => {
  let random = 1;
  const mark = () => '. o'[(random = (random * 48_271) % 2_147_483_647) % 3];
  const rows = Array.from({ length: 126 }, () => `#${Array.from({ length: 126 }, mark).join('')}#`);
  await page.goto(linkTo(['#'.repeat(128), ...rows, '#'.repeat(128)].join('\n')));
  await press(page, 'Keep', 'Share');
  await expect(panel(page)).toContainText('too big for a QR code');
  await press(page, 'Try');
  await expectScreen(page, 'ready');
  const width = await page.locator('.stage canvas').evaluate((canvas: HTMLCanvasElement) => canvas.width);
  expect(width % (21 * 16)).toBe(0);
});

test('no code for mazes is fetched until their panels are opened', async ({ page }) => {
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => scripts.push(response.text()));
  const findMarks = async () => {
    const code = (await Promise.all(scripts)).join();
    return ['DecompressionStream', 'QR code', 'Thin wall', 'cannot reach'].filter((mark) =>
      code.includes(mark),
    );
  };
  await page.goto('./');
  await expect(button(page, 'Mazes')).toBeVisible();
  expect(await findMarks()).toEqual([]);
  await button(page, 'Mazes').click();
  await press(page, 'Import');
  await expect(page.getByLabel('The maze as text')).toBeVisible();
  expect(await findMarks()).toHaveLength(4);
});

test('undo steps, zoom, tool and Mirror outlast a trial', async ({ fingers, page }) => {
  await openMazes(page, 'New', 'Blocks');
  await drawWall(page, fingers, 4);
  await press(page, 'Yummy', 'Mirror', 'Zoom in');
  const zoomed = await page.locator('.maze-view').boundingBox();
  await press(page, 'Try');
  await expectScreen(page, 'ready');
  await page.keyboard.press('q');
  for (const name of ['Yummy', 'Mirror'])
    await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');
  await expect.poll(() => page.locator('.maze-view').boundingBox()).toEqual(zoomed);
  await press(page, 'Undo');
  expect((await readRecords(page, 'maze'))[0].text).not.toContain('.#####.');
});

test('a house is drawn by touch, and taking it away changes the rules, with a word', async ({
  fingers,
  page,
}) => {
  await openMazes(page, 'New', 'Blocks', 'House');
  const middle = await centreOf(page.locator('.maze-view'));
  await fingers.tap(middle);
  await press(page, 'Rules Pocket', 'Rules Beans', 'Rules Craft', 'Erase');
  await expect(button(page, 'Rules Rescue')).toBeVisible();
  await fingers.tap(middle);
  await expect(page.getByText('The rules have changed from Rescue to Pocket')).toBeVisible();
});

test('a copy of a built-in maze opens under its own game’s rules', async ({ page }) => {
  await openMazes(page, 'New', 'Arcade');
  await page.reload();
  await expect(button(page, 'Rules Arcade')).toBeVisible();
  await expect(page.getByLabel('Name')).toHaveValue('Arcade');
});
