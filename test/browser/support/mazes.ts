import { deflateSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import axe from 'axe-core';
import type { Fingers } from './fingers.ts';
import { expect } from './fixtures.ts';

export const RING = '#########\n#P.....o#\n#.#####.#\n#......G#\n#########\n';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const panel = (page: Page) => page.getByRole('dialog');
export const linkTo = (text: string | Buffer) => `./#maze=1.${deflateSync(text).toString('base64url')}`;

export async function press(page: Page, ...names: string[]) {
  for (const name of names) await panel(page).getByRole('button', { name, exact: true }).click();
}

export async function openMazes(page: Page, ...then: string[]) {
  await page.goto('./');
  await button(page, 'Mazes').click();
  await press(page, ...then);
}

/** Five blocks along a row of a 15x15 maze. */
export async function drawWall(page: Page, fingers: Fingers, row: number) {
  await expect(page.locator('.status-line')).toContainText('Ready');
  const { x, y, width } = (await page.locator('.maze-view').boundingBox())!;
  const at = (column: number) => ({
    x: x + ((column + 0.5) * width) / 15,
    y: y + ((row + 0.5) * width) / 15,
  });
  await fingers.down(at(3));
  for (const column of [5, 7]) await fingers.move(at(column));
  await fingers.up();
}

export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => (window as unknown as { axe: typeof axe }).axe.run());
  expect(violations.map(({ id }) => id)).toEqual([]);
}
