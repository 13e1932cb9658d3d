import type { Feature } from '../../app/feature.ts';

export default { load: () => import('./follow-state.ts') } satisfies Feature;
