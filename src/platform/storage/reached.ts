// How far each game has been played, which is where practice may start.
import { object } from 'valibot';
import { whole } from './fields.ts';
import { counted, type Kind } from './kind.ts';

export const REACHED: Kind<{ level: number }> = {
  names: /^reached:(\w+)$/,
  describe: (count) => counted(count, 'level record'),
  schema: object({ level: whole(1) }),
  merge: (here, offered) => (offered.level > (here?.level ?? 1) ? offered : here),
};
