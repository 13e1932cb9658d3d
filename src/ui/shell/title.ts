import { effect } from 'nanostores';
import { listSaves, savesRevision } from '../../platform/storage/saves.ts';
import { bestScore, scoresRevision } from '../../platform/storage/scores.ts';
import { asShortDate } from '../as-date.ts';
import { challenge, linkedTarget } from '../challenge-link.ts';
import { saveToContinue } from '../continuing.ts';
import { type Flow, isResult, type Screen } from '../flow.ts';
import { find, write } from './dom.ts';

const hasMenu = (screen: Screen): boolean => screen === 'attract' || isResult(screen);

export function connectTitle(flow: Flow): void {
  effect([flow.demo.shown, flow.chosen, challenge, scoresRevision], (shown, chosen, { game, beat }) => {
    const { listing } = shown ?? chosen;
    write('#name', listing.name);
    write('#tagline', listing.tagline);
    const best = bestScore(listing.id);
    const isChallenge = game === listing && beat !== undefined;
    write('#record span', isChallenge ? `Challenge: beat ${beat}` : best);
    find('#record').hidden = !isChallenge && best === 0;
    find('#hint').hidden = listing !== chosen.listing;
  });

  let tapContinues = false;
  effect(
    [flow.screen, flow.chosen, flow.demo.shown, challenge, savesRevision],
    (screen, { listing }, shown) => {
      if (!hasMenu(screen)) return;
      const all = listSaves(listing.id);
      const save = saveToContinue(listing.id);
      find('#continue').hidden = !save;
      // A tap on a challenge takes it up, unless the save is a go at that very challenge.
      tapContinues = !!save && linkedTarget(save.seed) === challenge.get().beat;
      write('#hint .touch-only', tapContinues ? 'Tap to continue' : 'Tap to play');
      write('#hint .keys-only', save ? 'Press Enter for a new game' : 'Press Enter to play');
      const otherDay = all.find((other) => other !== save)?.state.day;
      find('#saves').hidden = all.length === 0 || shown?.listing !== listing;
      write('#saves', `Saved games: ${all.length === 1 && otherDay ? asShortDate(otherDay) : all.length}`);
    },
  );
  find('#continue').addEventListener('click', () =>
    flow.continueAsked.set(saveToContinue(flow.chosen.get().listing.id)),
  );
  find('#saves').addEventListener('click', (event) => {
    event.stopPropagation();
    flow.panel.set('saves');
  });
  // A tap on any other game's title only brings the chosen one back.
  find('#title').addEventListener('click', () => {
    if (find('#hint').hidden) return;
    if (tapContinues) find('#continue').click();
    else flow.play();
  });
}
