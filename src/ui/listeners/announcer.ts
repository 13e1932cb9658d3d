import { verdictOn } from './challenge.ts';
import type { Flow, Screen } from '../flow.ts';
import { levelNameOf, type Run } from '../run.ts';
import { find } from '../shell/dom.ts';

const countLives = (lives: number): string => (lives === 1 ? '1 life' : `${lives} lives`);

function nameLevel({ game, controller }: Run): string {
  const name = levelNameOf(game);
  return name ? `${name} ${controller.state.level}. ` : '';
}

function describeResult(run: Run): string {
  const { game, controller, scoreToBeat, setup } = run;
  const { heading, text } = game.ending(controller);
  const { score } = controller.state;
  const remark = !setup.purpose && score > scoreToBeat && 'New best!';
  const parts = [heading.replace(/\w$/, '$&.'), text, `Score ${score}.`, remark, verdictOn(run)];
  return parts.filter(Boolean).join(' ');
}

/** Undefined for a change of screen that is not news. */
function describeScreen(
  run: Run | undefined,
  screen: Screen,
  before: Screen | undefined,
): string | undefined {
  if (!run || screen === 'attract') return '';
  const { lives, score } = run.controller.state;
  if (screen === 'paused') return `Paused. Score ${score}, ${countLives(lives)}.`;
  if (screen === 'over' || screen === 'won') return describeResult(run);
  if (before === 'ready' || before === 'playing') return undefined;
  return `${run.listing.name}${run.setup.purpose ? ` ${run.setup.purpose}` : ''}. ${nameLevel(run)}${countLives(lives)}. Get ready.`;
}

/** Tells a screen reader how a person's game is going. The demo has no run, and so says nothing. */
export function announceProgress(flow: Flow): void {
  const region = Object.assign(document.createElement('div'), { className: 'unseen' });
  region.setAttribute('aria-live', 'polite');
  find('#app').append(region);
  const say = (words: string | undefined): void => {
    if (words !== undefined) region.textContent = words;
  };

  flow.screen.subscribe((screen, before) => say(describeScreen(flow.run.get(), screen, before)));
  flow.eventListeners.push(({ type }, run) => {
    const { lives, score } = run.controller.state;
    if (type === 'pacmanCaught') say(lives > 1 ? `Caught. ${countLives(lives - 1)} left.` : 'Caught.');
    else if (type === 'levelCleared') say(`Clear! Score ${score}.`);
    else if (type === 'levelBegan') say(`${nameLevel(run)}Get ready.`);
  });
}
