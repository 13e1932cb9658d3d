import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import type { Hud } from '../hud.ts';
import type { Run } from '../run.ts';
import { Icon } from './icon.tsx';

function Scores({ hud, run }: { hud: Hud; run: Run }): VNode {
  const score = useStore(hud.score);
  return (
    <>
      <p class="reading score">
        <small>Score</small> <b data-hud="score">{score}</b>
      </p>
      <p class="reading">
        <small>Best</small> <b>{Math.max(score, run.scoreToBeat)}</b>
      </p>
    </>
  );
}

function FrightBar({ hud }: { hud: Hud }): VNode {
  return <div class="fright" style={{ transform: `scaleX(${useStore(hud.fright)})` }} />;
}

export function StatusBar({ hud, run }: { hud: Hud; run: Run }): VNode {
  const lives = useStore(hud.lives);
  return (
    <header class="status">
      <Scores hud={hud} run={run} />
      <p class="reading">
        <small>Level</small> <b data-hud="level">{useStore(hud.level)}</b>
      </p>
      <p class="reading lives">
        <small>Lives</small>{' '}
        <b>
          <span class="unseen" data-hud="lives">
            {lives}
          </span>
          {Array.from({ length: Math.max(lives, run.game.rules.lives) }, (_, life) => (
            <span key={life} class={life < lives ? 'life' : 'life lost'}>
              <Icon name="pacman" />
            </span>
          ))}
        </b>
      </p>
      <FrightBar hud={hud} />
    </header>
  );
}
