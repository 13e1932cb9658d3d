import type { BackupRule } from '../../storage/backup/rules.ts';
import { readText } from '../../storage/items.ts';
import { isSame } from '../../storage/record-type.ts';
import { identityOf, type KeptMaze, listKept, MAZES, newMazeKey, readKept } from './records.ts';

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

export default [mazes] satisfies BackupRule[];
