// Importing this makes every game follow the settings for contrast and ghost shapes.
import { computed, effect } from 'nanostores';
import { raisesContrast } from '../../app/display-preferences.ts';
import { lookAdapter } from '../../app/game-runner.ts';
import type { Look } from '../../games/look.ts';
import { settings } from '../../storage/settings.ts';
import { withBadges } from '../../view/badges.ts';
import { inHighContrast } from '../../view/high-contrast.ts';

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
