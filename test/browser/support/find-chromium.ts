import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { locate } from './locate.ts';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome'];

/** Sets CHROMIUM to the path of a browser: the one it names, one on PATH, Debian's, or Playwright's own. */
export default function findChromium() {
  const named = process.env.CHROMIUM;
  const path = named ? locate(named) : (onPath() ?? installDebians() ?? installPlaywrights());
  if (!path)
    throw new Error(`CHROMIUM is "${named}", which is neither an absolute path to a browser nor on PATH.`);
  process.env.CHROMIUM = path;
}

function onPath() {
  return COMMANDS.map(locate).find(Boolean);
}

function installDebians() {
  const isDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (!isDebian || process.getuid?.() !== 0) return undefined;
  try {
    run(
      'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium',
    );
  } catch {
    console.warn("Debian's chromium could not be installed. Trying Playwright's own.");
  }
  return onPath();
}

function installPlaywrights() {
  run('npx playwright install --no-shell chromium');
  return chromium.executablePath();
}

function run(command: string) {
  execSync(command, { stdio: 'inherit' });
}
