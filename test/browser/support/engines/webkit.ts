import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, test } from '@playwright/test';
import { locate } from '../locate.ts';
import { callOf, type Engine, PHONE, type Tab } from './tab.ts';

type Send = <Value>(method: 'GET' | 'POST' | 'DELETE', path: string, body?: object) => Promise<Value>;

const WEBDRIVER_KEYS = { ArrowLeft: '\uE012', ArrowUp: '\uE013', ArrowRight: '\uE014', ArrowDown: '\uE015' };

/** WebKitGTK's MiniBrowser on a virtual display. It has no updater, telemetry or other traffic of its own. */
export const webkit: Engine = {
  name: 'WebKit',
  lacks: ['WebKitWebDriver', 'xvfb-run', 'xauth'].every(locate)
    ? undefined
    : 'Linux with the packages webkit2gtk-driver, xvfb and xauth',

  async withTab(use) {
    const port = await freePort();
    const display = ['-a', '-s', '-screen 0 1280x1024x24', '-f', test.info().outputPath('xauthority')];
    const driver = spawn(
      'xvfb-run',
      [...display, 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`],
      // In a process group of its own, so that the display, the driver and the browser can be ended together.
      { detached: true, stdio: 'ignore' },
    );
    const stop = () => driver.exitCode === null && process.kill(-driver.pid!);
    // A test that times out never comes back here.
    process.once('exit', stop);
    try {
      const send = senderTo(`http://127.0.0.1:${port}`);
      await expect(() => send('GET', '/status')).toPass({ intervals: [100], timeout: 20_000 });
      const { sessionId } = await send<{ sessionId: string }>('POST', '/session', {
        capabilities: { alwaysMatch: { browserName: 'MiniBrowser' } },
      });
      await use(await openTab(senderTo(`http://127.0.0.1:${port}/session/${sessionId}`)));
    } finally {
      process.off('exit', stop);
      stop();
    }
  },
};

async function openTab(send: Send): Promise<Tab> {
  const perform = (source: object) => send<void>('POST', '/actions', { actions: [source] });
  const tab: Tab = {
    goto: (url) => send('POST', '/url', { url }),
    evaluate: (inPage, argument) =>
      send('POST', '/execute/sync', { script: `return ${callOf(inPage, argument)}`, args: [] }),
    // This driver would deliver a touch as a mouse's events too.
    tap: ({ x, y }) =>
      perform({
        type: 'pointer',
        id: 'pointer',
        actions: [
          { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ],
      }),
    press: (key) =>
      perform({
        type: 'key',
        id: 'keyboard',
        actions: ['keyDown', 'keyUp'].map((type) => ({ type, value: WEBDRIVER_KEYS[key] })),
      }),
    screenshot: async () => Buffer.from(await send<string>('GET', '/screenshot'), 'base64'),
  };
  const toolbarHeight = await tab.evaluate(() => outerHeight - innerHeight);
  // The toolbar keeps the window some 60 px wider than this.
  await send('POST', '/window/rect', { width: PHONE.width, height: PHONE.height + toolbarHeight });
  return tab;
}

function senderTo(base: string): Send {
  return async (method, path, body) => {
    const response = await fetch(base + path, { method, ...(body && { body: JSON.stringify(body) }) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver's ${path} failed: ${value.error}. ${value.message}`);
    return value;
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
