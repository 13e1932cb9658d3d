import { computed, effect } from 'nanostores';
import { raisesContrast } from '../../app/display-preferences.ts';
import { lookAdapter } from '../../app/look-adapter.ts';
import type { Look } from '../../games/look.ts';
import { settings } from '../../storage/settings.ts';
import { addStyles } from '../../ui/add-styles.ts';
import { withBadges } from '../../view/badges.ts';
import { inHighContrast } from '../../view/high-contrast.ts';
import styles from './contrast.css?inline';

/** Makes the page and every game follow the settings for contrast and ghost shapes. */
export function adaptLooks(): void {
  addStyles(styles);

  const showsBadges = computed(settings, ({ ghostShapes }) => ghostShapes);
  const unchanged = lookAdapter.get();

  effect([raisesContrast, showsBadges], (isHighContrast, hasBadges) => {
    const adapt = (own: Look): Look => {
      const look = isHighContrast ? inHighContrast(own) : own;
      return hasBadges ? withBadges(look) : look;
    };
    // The same function as before spares most players a second painting of the maze.
    lookAdapter.set(isHighContrast || hasBadges ? adapt : unchanged);
  });
}
