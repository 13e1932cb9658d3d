import { effect } from 'nanostores';
import { installOffer, promptInstall } from '../../platform/install.ts';
import { bestScore, scores } from '../../platform/scores.ts';
import type { Attract } from '../attract.ts';
import type { Flow } from '../flow.ts';
import { find, write } from './dom.ts';

export function connectHome(flow: Flow, attract: Attract): void {
  effect([flow.screen, attract.page], (screen, page) => {
    find('#title').hidden = screen !== 'attract' || page !== 'title';
  });
  effect([flow.chosen, scores], ({ listing }) => {
    write('#name', listing.name);
    write('#tagline', listing.tagline);
    write('#record span', bestScore(listing.id));
    find('#record').hidden = bestScore(listing.id) === 0;
  });

  const install = find('#install');
  installOffer.subscribe((offer) => (install.hidden = offer === 'none'));
  install.addEventListener('click', () =>
    installOffer.get() === 'prompt' ? promptInstall() : flow.panel.set('install'),
  );
}
