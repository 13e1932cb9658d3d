import { effect } from 'nanostores';
import { withDefaults } from '../../platform/storage/schema.ts';
import { bestScore, scoresRevision } from '../../platform/storage/scores.ts';
import { readRecord, watchRecords } from '../../platform/storage/records.ts';
import { challenge, targetOf } from '../challenge-link.ts';
import { type Flow, isResult, type Screen } from '../flow.ts';
import { find, write } from './dom.ts';

const SaveAtAGlance = withDefaults({ seed: NaN });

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

  const button = find('#continue');
  let tapContinues = false;
  const offerSave = (): void => {
    if (!hasMenu(flow.screen.get())) return;
    // A glance, so that the first paint is right. keep-progress.ts checks the rest.
    const save = readRecord(`save:${flow.chosen.get().listing.id}`, SaveAtAGlance);
    button.hidden = !save;
    // A tap on a challenge takes it up, unless the save is a go at that very challenge.
    tapContinues = !!save && targetOf(save) === challenge.get().beat;
    write('#hint .touch-only', tapContinues ? 'Tap to continue' : 'Tap to play');
    write('#hint .keys-only', save ? 'Press Enter for a new game' : 'Press Enter to play');
  };
  effect([flow.screen, flow.chosen, challenge], offerSave);
  watchRecords('save:', offerSave);
  button.addEventListener('click', () => flow.continueAsked.set(true));
  // A tap on any other game's title only brings the chosen one back.
  find('#title').addEventListener('click', () => {
    if (find('#hint').hidden) return;
    if (tapContinues) flow.continueAsked.set(true);
    else flow.play();
  });
}
