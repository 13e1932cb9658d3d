import '../styles/continue.css';
import { effect } from 'nanostores';
import { object } from 'valibot';
import { bestScore, scoresRevision } from '../../platform/scores.ts';
import { readRecord, watchRecords } from '../../platform/storage.ts';
import type { Attract } from '../attract.ts';
import { type Flow, isResult, type Screen } from '../flow.ts';
import { find, write } from './dom.ts';

const hasMenu = (screen: Screen): boolean => screen === 'attract' || isResult(screen);

export function connectTitle(flow: Flow, attract: Attract): void {
  effect([flow.screen, attract.page], (screen, page) => {
    find('#title').hidden = screen !== 'attract' || page !== 'title';
  });
  effect([flow.demo.shown, flow.chosen, scoresRevision], (shown, chosen) => {
    const { listing } = shown ?? chosen;
    write('#name', listing.name);
    write('#tagline', listing.tagline);
    const best = bestScore(listing.id);
    write('#record span', best);
    find('#record').hidden = best === 0;
    find('#hint').hidden = listing !== chosen.listing;
  });

  const button = find('#continue');
  const offerSave = (): void => {
    if (!hasMenu(flow.screen.get())) return;
    // A glance, so that the first paint is right. keep-progress.ts checks the rest.
    const hasSave = readRecord(`save:${flow.chosen.get().listing.id}`, object({ state: object({}) }));
    button.hidden = !hasSave;
    write('#hint .touch-only', hasSave ? 'Tap to continue' : 'Tap to play');
    write('#hint .keys-only', hasSave ? 'Press Enter for a new game' : 'Press Enter to play');
  };
  effect([flow.screen, flow.chosen], offerSave);
  watchRecords('save:', offerSave);
  button.addEventListener('click', () => flow.continueAsked.set(true));
  // A tap on any other game's title only brings the chosen one back.
  find('#title').addEventListener('click', () => {
    if (find('#hint').hidden) return;
    if (button.hidden) flow.play();
    else flow.continueAsked.set(true);
  });
}
