import { levelNameOf } from '../../app/loaded-game.ts';
import type { Run } from '../../app/run.ts';
import { isNearlyClear } from '../../engine/last-food.ts';
import type { Ranked } from '../../storage/scores.ts';

/** Such as 450 or 15,000. */
function roundNumberAbove(score: number): number {
  const step = 5 * 10 ** Math.max(String(score).length - 2, 0);
  return (Math.floor(score / step) + 1) * step;
}

/** The nearest thing for another go to aim for. A challenge has its own, and a run that is not ranked has none. */
export function aimAfter(
  run: Pick<Run, 'id' | 'game' | 'controller' | 'isRanked' | 'target'>,
  topTen: readonly Ranked[],
): string | undefined {
  const { id, game, controller } = run;
  const { phase, foodLeft, level, score } = controller.state;
  if (!run.isRanked || run.target !== undefined) return undefined;
  if (phase === 'over' && foodLeft > 0 && isNearlyClear(controller)) {
    const name = levelNameOf(game);
    return `Only ${foodLeft} from clearing ${name ? `${name.toLowerCase()} ${level}` : 'it'}`;
  }
  const above = topTen.findLastIndex((entry) => entry.runId !== id && entry.score >= score);
  if (above < 0) return `Next, try for ${roundNumberAbove(Math.floor(score * 1.1))}`;
  return `${topTen[above]!.score + 1 - score} more for ${above === 0 ? 'a new best' : `No. ${above + 1}`}`;
}
