import type { App } from '../../app/app.ts';
import { adaptLooks } from './adapt-looks.ts';
import { announceProgress } from './announcer.ts';

export default function assist(app: App): void {
  adaptLooks();
  announceProgress(app);
}
