import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AppProps } from '../../app/feature.ts';
import { levelNameOf, type LoadedGame } from '../../app/loaded-game.ts';
import { shownGame } from '../../app/state.ts';
import { topTen } from '../../storage/scores.ts';
import { settings } from '../../storage/settings.ts';
import { addStyles } from '../../ui/add-styles.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useStore } from '../../ui/use-store.ts';
import { AIDS, keyOfAid } from './aids.ts';
import { practicePlan } from './practice-plan.ts';
import { levelReached } from './reached.ts';
import recordRuns from '../../app/recordings.ts';
import styles from './practice.css?inline';

addStyles(styles);

/** Scores count too, as an imported one may come without the record. */
function highestLevel({ listing: { id }, game }: LoadedGame): number {
  return Math.min(
    Math.max(levelReached(id), ...topTen(id).map(({ level }) => level)),
    game.rules.lastLevel ?? Infinity,
  );
}

export default function PracticePage({ app }: AppProps): VNode {
  const chosen = shownGame(app.state);
  const { keys } = useStore(settings);
  const highest = highestLevel(chosen);
  const levelName = levelNameOf(chosen.game);
  const [picked, pick] = useState(highest);
  const level = Math.min(picked, highest);
  const start = (): void => {
    recordRuns(app);
    app.start(practicePlan(chosen, level));
  };
  return (
    <div class="practice">
      <div>
        <h2>{chosen.listing.name}</h2>
        {levelName && (
          <div class="choices">
            {highest > 1 && (
              <Button
                label="Lower"
                icon="left"
                look="round"
                repeats
                onPress={() => pick(level - 1 || highest)}
              />
            )}
            <p aria-live="polite">
              {levelName} {level}
            </p>
            {highest > 1 && (
              <Button
                label="Higher"
                icon="right"
                look="round"
                repeats
                onPress={() => pick((level % highest) + 1)}
              />
            )}
          </div>
        )}
        <Button label="Start" icon="play" look="primary" onPress={start} />
        <small>{levelName && 'Start anywhere you have reached. '}Practice is not saved or ranked.</small>
      </div>
      <ul class="rows">
        {AIDS.map((aid) => (
          <li key={aid.label}>
            <Icon name={aid.icon} />
            <p>
              <b>{aid.label}</b>
              <small>{aid.note}</small>
              <small>
                Key {keyOfAid(aid, keys)}, gamepad {aid.button[0]}
              </small>
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
