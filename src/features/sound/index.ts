import type { Feature } from '../../app/feature.ts';

export default { load: () => import('./soundtrack.ts') } satisfies Feature;
