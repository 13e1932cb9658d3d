import '../styles/shell.css';
import 'virtual:pixel-font.css';
import { effect } from 'nanostores';
import { hasCrashed } from '../../platform/crash.ts';
import { settings } from '../../platform/settings.ts';
import { type Flow, isInPlay } from '../flow.ts';
import { connectBanner } from './banner.ts';
import { connectButtons } from './buttons.ts';
import { find, findAll } from './dom.ts';
import { connectTitle } from './title.ts';
import { connectPad } from './pad.ts';
import { connectStatusBar } from './status-bar.ts';

/**
 * Brings the handheld in index.html to life. It is plain DOM, as the first page has no bytes to spare for
 * a framework and play has no time for one. Everything else is in ../pages.
 */
export function connectShell(flow: Flow): void {
  const app = find('#app');
  connectStatusBar(flow);
  connectBanner(flow);
  connectPad(flow.input);
  connectTitle(flow);
  connectButtons(flow);

  effect([flow.demo.shown, flow.run, flow.chosen], (shown, run, chosen) => {
    const { palette } = (shown ?? run ?? chosen).game.look;
    for (const [name, colour] of Object.entries(palette)) app.style.setProperty(`--${name}`, colour);
  });
  flow.run.subscribe((run) => {
    app.classList.toggle('has-action', run?.game.action !== undefined);
    app.classList.toggle('status-below', run?.game.status?.isBelow === true);
  });
  flow.cabinet.aspect.subscribe((aspect) => app.style.setProperty('--aspect', String(aspect)));
  settings.subscribe(({ demoStopped, padPlace, padSize }) => {
    app.toggleAttribute('data-still', demoStopped);
    app.classList.toggle('has-pad', padPlace !== 'auto' && padPlace !== 'hidden');
    Object.assign(app.dataset, { pad: padPlace, padSize });
  });
  effect([flow.screen, flow.panel], (screen, panel) => {
    for (const element of findAll('[data-on]')) element.hidden = !element.dataset.on!.includes(screen);
    if (!hasCrashed()) document.documentElement.dataset.screen = panel ?? screen;
  });

  const cancelInPlay = (event: Event): void => {
    if (isInPlay(flow.screen.get())) event.preventDefault();
  };
  app.addEventListener('contextmenu', cancelInPlay);
  // Even under `touch-action: none`, Chromium takes a flick for a fling and swallows the tap that follows.
  app.addEventListener('touchmove', cancelInPlay, { passive: false });
}
