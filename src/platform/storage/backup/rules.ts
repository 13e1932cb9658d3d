// Every type of record, and how each comes out of a backup.
import { findGame } from '../../../games/list.ts';
import { SETTINGS } from '../../settings.ts';
import { DAYS } from '../days.ts';
import { ENDINGS, endsAfter } from '../endings.ts';
import { readText } from '../items.ts';
import { type KeptMaze, listKept, MAZES, newMazeKey, readKept } from '../mazes.ts';
import { PLAYER } from '../player.ts';
import { REACHED } from '../reached.ts';
import { type Entry, gameIdIn, isSame, type RecordType } from '../record-type.ts';
import { restore } from '../restore.ts';
import { MOST_SAVES, readSave, type Save, saveName, SAVES } from '../saves.ts';
import { type Score, scoreOf, SCORES } from '../scores.ts';
import { SKIPPED, ZONE } from '../zone.ts';
import { counted, listed } from './words.ts';

export interface BackupRule<Value = unknown> {
  readonly type: RecordType<Value>;
  /** What a report calls it, if there is only ever one. */
  readonly title?: string;
  /** It is true of this phone only, and stays out of backups. */
  readonly isLocal?: boolean;
  /** A check that takes more than a schema. */
  isSound?(offer: Entry<Value>): Promise<boolean>;
  /** The offers as they are to be merged. `initials` are those of the backup's owner. */
  adapt?(offers: Entry<Value>[], initials: string): Entry<Value>[];
  /** Whether an offer is to be left out, although nothing here has its name. */
  isStale?(offer: Entry<Value>): boolean;
  /** Sentences about the offers that were not taken, and the records here that had to go. */
  explain?(leftOut: Entry<Value>[], displaced: Entry<Value>[]): (string | false)[];
}

const nameScore = ([name, { score, initials }]: Entry<Score>): string =>
  `${score} in ${findGame(gameIdIn(name))!.name}${initials && ` (${initials})`}`;

const scores: BackupRule<Score> = {
  type: SCORES,
  explain: (leftOut, displaced) => [
    leftOut.length > 0 && `Left out ${counted(leftOut.length, 'score')} below the top ten.`,
    displaced.length > 0 && `Left the top ten: ${listed(displaced.map(nameScore))}.`,
  ],
};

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

const identityOf = ({ name, text }: KeptMaze): string => JSON.stringify([name, text]);

const mazes: BackupRule<KeptMaze> = {
  type: MAZES,
  // A maze that is here under any key is not added again. Another version of one is kept beside it.
  adapt(offers) {
    const keys = new Map(listKept().map(([key, maze]) => [identityOf(maze), key]));
    return offers.map(([key, maze]) => [
      isSame(readKept(key), maze)
        ? key
        : (keys.get(identityOf(maze)) ?? (readText(key) === undefined ? key : newMazeKey())),
      maze,
    ]);
  },
};

/** In the order that they are imported. A new type of record is one entry here. */
export const BACKUP_RULES: readonly BackupRule[] = [
  { type: SETTINGS, title: 'settings' },
  scores,
  saves,
  { type: REACHED },
  { type: DAYS },
  { type: SKIPPED },
  mazes,
  { type: PLAYER, title: 'player details' },
  { type: ENDINGS, isLocal: true },
  { type: ZONE, isLocal: true },
];

/** Undefined for a type or a game that this version does not have. */
export function ruleFor(name: string): BackupRule | undefined {
  const rule = BACKUP_RULES.find(({ type }) => type.names.test(name));
  const gameId = rule?.type.names.exec(name)![1];
  return gameId === undefined || findGame(gameId) ? rule : undefined;
}
