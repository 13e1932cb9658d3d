import type { App } from '../../app/app.ts';
import { levelNameOf } from '../../app/loaded-game.ts';
import type { Run } from '../../app/run.ts';
import { type AppState, hasResult, isInPlay, isPaused, runOf, runRouteOf } from '../../app/state.ts';
import { verdictOn } from '../../app/verdict.ts';
import type { GameEvent } from '../../engine/events.ts';
import { announcement } from './live-region.tsx';

const countLives = (lives: number): string => (lives === 1 ? '1 life' : `${lives} lives`);

function nameLevel({ game, controller }: Run): string {
  const name = levelNameOf(game);
  return name ? `${name} ${controller.state.level}. ` : '';
}

function describeResult(run: Run): string {
  const { game, controller, bestBefore, isRanked, words } = run;
  const { heading, text } = game.ending(controller);
  const { score } = controller.state;
  const remark = isRanked && score > bestBefore && 'New best!';
  const parts = [heading.replace(/\w$/, '$&.'), text, `Score ${score}.`, remark, words.note, verdictOn(run)];
  return parts.filter(Boolean).join(' ');
}

/** The same through a whole spell of play, whose own news comes from its events. */
const momentOf = (state: AppState): string | undefined =>
  isInPlay(state) ? 'in play' : runRouteOf(state)?.status;

function describeState(state: AppState): string {
  const run = runOf(state);
  if (!run) return '';
  if (hasResult(state)) return describeResult(run);
  const { lives, score } = run.controller.state;
  if (isPaused(state)) return `Paused. Score ${score}, ${countLives(lives)}.`;
  return `${run.words.name}. ${nameLevel(run)}${countLives(lives)}. Get ready.`;
}

function announceEvent({ type }: GameEvent, run: Run): void {
  const { lives, score } = run.controller.state;
  if (type === 'pacmanCaught')
    announcement.set(lives > 1 ? `Caught. ${countLives(lives - 1)} left.` : 'Caught.');
  else if (type === 'levelCleared') announcement.set(`Clear! Score ${score}.`);
  else if (type === 'levelBegan') announcement.set(`${nameLevel(run)}Get ready.`);
}

/** Tells a screen reader how a person's game is going. The demo has no run, and so says nothing. */
export function announceProgress(app: App): void {
  app.watch(momentOf, () => announcement.set(describeState(app.state)));
  app.tickListeners.push((run, events) => {
    for (let at = 0; at < events.length; at++) announceEvent(events[at]!, run);
  });
}
