import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { levelReached } from '../../platform/storage/reached.ts';
import { listSaves } from '../../platform/storage/saves.ts';
import { topTen } from '../../platform/storage/scores.ts';
import type { Flow } from '../flow.ts';
import { addStyles } from '../parts/add-styles.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { levelNameOf, type LoadedGame } from '../run.ts';
import { AIDS } from './aids.ts';
import { connectAids } from './connect-aids.ts';
import styles from './practice.css?inline';

addStyles(styles);

/** Scores and saves count too, as they may be older than the record. */
function highestLevel({ listing: { id }, game }: LoadedGame): number {
  const proofs = [...listSaves(id).map(({ state }) => state), ...topTen(id)];
  return Math.min(
    Math.max(levelReached(id), ...proofs.map(({ level }) => level)),
    game.rules.lastLevel ?? Infinity,
  );
}

export function PracticePage({ flow }: { flow: Flow }): VNode {
  const chosen = flow.chosen.get();
  const highest = highestLevel(chosen);
  const levelName = levelNameOf(chosen.game);
  const [picked, pick] = useState(highest);
  const level = Math.min(picked, highest);
  const start = (): void => {
    connectAids(flow);
    flow.panel.set(undefined);
    flow.play({ level, purpose: 'practice' });
  };
  return (
    <div class="practice">
      <div>
        <h2>{chosen.listing.name}</h2>
        {levelName && (
          <div class="choices">
            {highest > 1 && (
              <Button label="Lower" icon="left" look="round" onPress={() => pick(level - 1 || highest)} />
            )}
            <p aria-live="polite">
              {levelName} {level}
            </p>
            {highest > 1 && (
              <Button label="Higher" icon="right" look="round" onPress={() => pick((level % highest) + 1)} />
            )}
          </div>
        )}
        <Button label="Start" icon="play" look="primary" onPress={start} />
        <small>{levelName && 'Start anywhere you have reached. '}Practice is not saved or ranked.</small>
      </div>
      <ul class="rows">
        {AIDS.map(({ label, icon, note, key, button }) => (
          <li key={key}>
            <Icon name={icon} />
            <p>
              <b>{label}</b>
              <small>{note}</small>
              <small>
                Key {key}, gamepad {button[0]}
              </small>
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
