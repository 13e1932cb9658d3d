import type { Feature } from '../../app/feature.ts';
import { attempt } from '../../platform/attempt.ts';
import { Button } from '../../ui/button.tsx';
import { MAZE_LINK, MAZE_LIST, OPEN_MAZE } from './routes.ts';

export default {
  slots: {
    titleKeys: ({ app }) => <Button label="Mazes" icon="pencil" onPress={() => app.open(MAZE_LIST)} />,
  },
  load: () => import('./follow-links.ts'),
  isUrgent: () => location.hash.startsWith(MAZE_LINK) || !!attempt(() => sessionStorage.getItem(OPEN_MAZE)),
} satisfies Feature;
