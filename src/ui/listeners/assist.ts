import { computed, effect } from 'nanostores';
import { raisesContrast } from '../../platform/comfort.ts';
import { settings } from '../../platform/settings.ts';
import { withBadges } from '../../view/badges.ts';
import { inHighContrast } from '../../view/high-contrast.ts';
import { announceProgress } from './announcer.ts';
import { followBackButton } from './back-button.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Flow } from '../flow.ts';
import { keepFocus } from './keep-focus.ts';
import { addStyles } from '../parts/add-styles.ts';
import styles from '../styles/assist.css?inline';

function adaptLooks(cabinet: Cabinet): void {
  const showsBadges = computed(settings, ({ ghostShapes }) => ghostShapes);
  let isAdapted = false;
  effect([raisesContrast, showsBadges], (isStark, hasBadges) => {
    // Most players want neither, and are spared painting the maze again.
    isAdapted ||= isStark || hasBadges;
    if (!isAdapted) return;
    cabinet.restyle((own) => {
      const look = isStark ? inHighContrast(own) : own;
      return hasBadges ? withBadges(look) : look;
    });
  });
}

/** For players who see, hear or steer the app in other ways. */
export function assistPlayers(flow: Flow): void {
  addStyles(styles);
  adaptLooks(flow.cabinet);
  announceProgress(flow);
  keepFocus(flow);
  followBackButton(flow);
}
