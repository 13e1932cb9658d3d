import type { Run } from '../../app/run.ts';
import { endsAfter } from './endings.ts';
import { readSave, type Save } from './saves.ts';

/** Where a run has got to in another tab or in a backup, if that is further than here. */
export function findFurther({
  id,
  listing,
  controller,
}: Pick<Run, 'id' | 'listing' | 'controller'>): Save | 'ended' | undefined {
  const save = readSave(listing.id, id);
  if (save && save.state.tick > controller.state.tick) return save;
  return endsAfter(listing.id, id, controller.state.tick) ? 'ended' : undefined;
}
