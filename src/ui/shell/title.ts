import { effect } from 'nanostores';
import { bestScore, scores } from '../../platform/scores.ts';
import type { Attract } from '../attract.ts';
import type { Flow } from '../flow.ts';
import { find, write } from './dom.ts';

export function connectTitle(flow: Flow, attract: Attract): void {
  effect([flow.screen, attract.page], (screen, page) => {
    find('#title').hidden = screen !== 'attract' || page !== 'title';
  });
  effect([flow.demo.shown, flow.chosen, scores], (shown, chosen) => {
    const { listing } = shown ?? chosen;
    write('#name', listing.name);
    write('#tagline', listing.tagline);
    write('#record span', bestScore(listing.id));
    find('#record').hidden = bestScore(listing.id) === 0;
    find('#hint').hidden = listing !== chosen.listing;
  });
  // A tap on any other game's title only brings the chosen one back.
  find('#title').addEventListener('click', () => find('#hint').hidden || flow.play());
}
