import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test as base } from './fixtures.ts';
import { startSite } from './site.ts';

const PROJECT = fileURLToPath(new URL('../../..', import.meta.url));
const DIST = process.env.POCKET_PAC_DIST ?? join(PROJECT, 'dist');
const SOURCES = [
  'src',
  'assets',
  'index.html',
  'manifest.webmanifest',
  'package.json',
  'tsconfig.json',
  'vite.config.ts',
];

/** The titles of the two versions' pages. */
export const TITLES = { a: 'Pocket Pac', b: 'Pocket Pac B' } as const;

const temporaryFolder = () => realpathSync(mkdtempSync(join(tmpdir(), 'pocket-pac-')));

/** Builds a copy of the project with another title, and with Craft in a chunk of another name. */
function buildNextVersion(root: string) {
  for (const name of SOURCES) cpSync(join(PROJECT, name), join(root, name), { recursive: true });
  symlinkSync(join(PROJECT, 'node_modules'), join(root, 'node_modules'), 'junction');
  const edit = (name: string, change: (text: string) => string) =>
    writeFileSync(join(root, name), change(readFileSync(join(root, name), 'utf8')));
  edit('index.html', (text) => text.replace(`<title>${TITLES.a}`, `<title>${TITLES.b}`));
  edit('src/games/craft/index.ts', (text) => `${text}\nconsole.debug('Version B');`);
  // Loading the games through Vite sets this worker's NODE_ENV to development.
  const env = { ...process.env, NODE_ENV: 'production' };
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], { cwd: root, env });
  return join(root, 'dist');
}

interface Fixtures {
  served: string;
  /** Replaces every file on the server, as a deployment does. The site begins as version A. */
  publish: (version: keyof typeof TITLES) => void;
}

export const test = base.extend<Fixtures, { nextBuild: string }>({
  nextBuild: [
    async ({}, use) => {
      const root = temporaryFolder();
      await use(buildNextVersion(root));
      rmSync(root, { recursive: true });
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  served: async ({}, use) => {
    const folder = temporaryFolder();
    cpSync(DIST, folder, { recursive: true });
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  site: async ({ served }, use) => {
    const site = await startSite(served);
    await use(site);
    await site.stop();
  },
  publish: ({ served, nextBuild }, use) =>
    use((version) => {
      rmSync(served, { recursive: true });
      cpSync(version === 'a' ? DIST : nextBuild, served, { recursive: true });
    }),
});
