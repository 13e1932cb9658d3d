import { locate } from '../locate.ts';
import { type Engine, PHONE, tabOf } from './tab.ts';

const executablePath = locate(process.env.FIREFOX ?? 'firefox-esr');

/** Puppeteer's profile turns off updates and telemetry, but only points some services at a made-up host. */
const NO_BACKGROUND_NETWORKING = {
  // The site is served at an address, so no name ever needs looking up.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'media.gmp-manager.updateEnabled': false,
  'extensions.systemAddon.update.enabled': false,
  'toolkit.telemetry.enabled': false,
  'datareporting.usage.uploadEnabled': false,
};

/** A desktop Firefox answers media queries as a phone does: a coarse pointer that cannot hover. */
const TOUCH_SCREEN = { 'ui.primaryPointerCapabilities': 1, 'ui.allPointerCapabilities': 1 };

/** The driver presses and lifts in two messages. On a busy machine Firefox would take that for a long press. */
const PATIENT_TAPS = { 'apz.max_tap_time': 60_000, 'ui.click_hold_context_menus.delay': 60_000 };

export const firefox: Engine = {
  name: 'Firefox',
  lacks: executablePath ? undefined : 'firefox-esr on PATH, or FIREFOX set to the path of a Firefox',

  async withTab(use) {
    const { launch } = await import('puppeteer-core');
    const browser = await launch({
      browser: 'firefox',
      executablePath,
      defaultViewport: PHONE,
      extraPrefsFirefox: { ...NO_BACKGROUND_NETWORKING, ...TOUCH_SCREEN, ...PATIENT_TAPS },
      // Without this, a release build ignores `services.settings.server`.
      env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    });
    try {
      await use(tabOf(await browser.newPage()));
    } finally {
      await browser.close();
    }
  },
};
