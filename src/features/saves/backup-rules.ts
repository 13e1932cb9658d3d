import { findGame } from '../../games/list.ts';
import type { BackupRule } from '../../storage/backup/rules.ts';
import { counted } from '../../storage/backup/words.ts';
import { type Entry, gameIdIn } from '../../storage/record-type.ts';
import { scoreOf } from '../../storage/scores.ts';
import { ENDINGS, endsAfter } from './endings.ts';
import { restore } from './restore.ts';
import { MOST_SAVES, readSave, type Save, saveName, SAVES } from './saves.ts';

/** A run's ending is remembered for a while, and its score for as long as that has a place. */
function hasEndedSince([name, { runId, time, state }]: Entry<Save>): boolean {
  const result = scoreOf(gameIdIn(name), runId);
  const hasLaterScore = result !== undefined && result.time > time && result.score >= state.score;
  return (hasLaterScore && !readSave(gameIdIn(name), runId)) || endsAfter(gameIdIn(name), runId, state.tick);
}

const saves: BackupRule<Save> = {
  type: SAVES,
  async isSound([name, { state }]) {
    const { game } = await findGame(gameIdIn(name))!.load();
    return restore(game, state) !== undefined;
  },
  adapt: (offers, initials) =>
    offers.map(([name, save]) => [
      saveName(gameIdIn(name), save.runId),
      // From a phone whose clock is ahead, it would be the one played last for as long as that lasts.
      { ...save, time: Math.min(save.time, Date.now()), owner: save.owner ?? initials },
    ]),
  isStale: hasEndedSince,
  explain(leftOut, displaced) {
    const ended = leftOut.filter(hasEndedSince).length;
    const surplus = leftOut.length - ended + displaced.length;
    return [
      ended > 0 && `Left out ${counted(ended, 'saved game')} that had been finished since.`,
      surplus > 0 &&
        `A game keeps ${MOST_SAVES} saves, so ${surplus} with the least play ended, each with its score entered.`,
    ];
  },
};

export default [saves, { type: ENDINGS, isLocal: true }] satisfies BackupRule[];
