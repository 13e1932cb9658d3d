import type { Feature } from '../../app/feature.ts';
import { lazyPanel } from '../../app/lazy-panel.ts';
import type { Run } from '../../app/run.ts';
import { runOf } from '../../app/state.ts';
import type { GameEvent } from '../../engine/events.ts';
import { Button } from '../../ui/button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { reachLevel } from './reached.ts';

const page = (): Promise<typeof import('./practice-page.tsx')> => import('./practice-page.tsx');
const PRACTICE = lazyPanel('practice', 'Practice', async () => (await page()).PracticePage);

function noteLevel({ reachesLevels, listing, controller }: Run): void {
  if (reachesLevels) reachLevel(listing.id, controller.state.level);
}

const isNewLevel = ({ type }: GameEvent): boolean => type === 'levelBegan';

export default {
  slots: {
    gameKeys: ({ app }) => <Button label="Practice" icon="target" onPress={() => app.open(PRACTICE)} />,
    controls: lazy('Practice', async () => (await page()).PracticeKeys),
  },
  start(app) {
    app.watch(runOf, (run) => run && noteLevel(run));
    app.tickListeners.push((run, events) => events.some(isNewLevel) && noteLevel(run));
  },
} satisfies Feature;
