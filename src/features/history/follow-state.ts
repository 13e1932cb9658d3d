import type { App } from '../../app/app.ts';
import { keepAddress } from './address.ts';
import { followBackButton } from './back-button.ts';

export default function followState(app: App): void {
  keepAddress(app);
  followBackButton(app);
}
