// How each type of record goes into a backup and comes out of one.
import { findGame } from '../../games/list.ts';
import { PLAYER } from '../player.ts';
import { type Entry, gameIdIn, type RecordType } from '../record-type.ts';
import { type Score, SCORES } from '../scores.ts';
import { SETTINGS } from '../settings.ts';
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

export type BackupRules = readonly BackupRule[];

/** In the order of an import. The player comes last, so that no score here is entered under the file's initials. */
export const withCoreRules = (others: BackupRules): BackupRules => [
  { type: SETTINGS, title: 'settings' },
  scores,
  ...others,
  { type: PLAYER, title: 'player details' },
];

/** Undefined for a type or a game that this version does not have. */
export function ruleFor(rules: BackupRules, name: string): BackupRule | undefined {
  const rule = rules.find(({ type }) => type.names.test(name));
  const gameId = rule?.type.names.exec(name)![1];
  return gameId === undefined || findGame(gameId) ? rule : undefined;
}
