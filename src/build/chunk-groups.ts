import type { Rolldown } from 'vite';

const LARGE_PANELS =
  /\/features\/(mazes\/(?!follow-links|maze-route|backup-rules)|replay\/|practice\/(?!note-levels|key-guide|backup-rules))/;

type ChunkingContext = { getModuleInfo(id: string): Rolldown.ModuleInfo | null };

/** Whether a module is fetched with `import()`, or is imported by one that is, however indirectly. */
function isUsedLazily(id: string, context: ChunkingContext): boolean {
  const users = new Set([id]);
  for (const user of users) {
    const { importers, dynamicImporters } = context.getModuleInfo(user)!;
    if (dynamicImporters.length > 0) return true;
    for (const importer of importers) users.add(importer);
  }
  return false;
}

/** Besides these, each game and each large panel is a chunk. */
export const CHUNK_GROUPS = [
  // The part of the first load that other chunks import. The rest of it is the entry, which goes into the page.
  // With platform/ in a file, every frame and tick has an address by which crash.ts knows it as ours.
  {
    name: (id: string, context: ChunkingContext) =>
      id.includes('/src/platform/') || isUsedLazily(id, context) ? 'core' : null,
    tags: ['$initial' as const],
  },
  { name: 'entry', tags: ['$initial' as const] },
  // Apart from the extras, so that the title can have it at once.
  { name: 'emblems', test: /\/src\/ui\/emblem\.tsx$/ },
  // The features' many small lazy parts share one chunk, to save requests.
  { name: 'extras', test: (id: string) => /\/src\/(features|app)\//.test(id) && !LARGE_PANELS.test(id) },
  { name: 'generator', test: /\/src\/maze\/(generator\/|sketch)/ },
];
