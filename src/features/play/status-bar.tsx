// Each figure is a component of its own, so that eating a dot renders only the score.
import type { ReadableAtom } from 'nanostores';
import type { VNode } from 'preact';
import { FRIGHT_STEPS } from '../../app/hud.ts';
import { levelNameOf } from '../../app/loaded-game.ts';
import type { Run } from '../../app/run.ts';
import { Icon } from '../../ui/icon.tsx';
import { useStore } from '../../ui/use-store.ts';

/** More lives than this are shown as a number. */
const MOST_ICONS = 5;

function Scores({ run, showsBest }: { run: Run; showsBest: boolean }): VNode {
  const score = useStore(run.hud.score);
  return (
    <>
      <p class="reading score">
        <small>Score</small>
        <b data-hud="score">{score}</b>
      </p>
      {showsBest && (
        <p id="best-reading" class="reading">
          <small>{run.target === undefined ? 'Best' : 'Beat'}</small>
          <b>{run.target ?? Math.max(score, run.bestBefore)}</b>
        </p>
      )}
    </>
  );
}

function OwnCounter({
  label,
  icon,
  count,
}: {
  label: string;
  icon?: string;
  count: ReadableAtom<number>;
}): VNode {
  const value = useStore(count);
  return (
    <p class="reading own">
      <small>{label}</small>
      <b>
        {icon && <Icon name={icon} isDim={value === 0} />}
        {value}
      </b>
    </p>
  );
}

function Lives({ run: { game, hud } }: { run: Run }): VNode {
  const lives = useStore(hud.lives);
  const uncounted = game.statusBar?.isBelow ? 1 : 0;
  const count = Math.max(lives - uncounted, 0);
  const length = Math.max(lives, game.rules.lives) - uncounted;
  const icon = game.statusBar?.lifeIcon ?? 'pacman';
  return (
    <p class="reading lives">
      <small>{uncounted ? 'Spare' : 'Lives'}</small>
      <span class="unseen">{count}</span>
      <span hidden data-hud="lives">
        {lives}
      </span>
      <b id="life-icons" aria-hidden="true">
        {length > MOST_ICONS
          ? [<Icon name={icon} />, `×${count}`]
          : Array.from({ length }, (_, at) => <Icon key={at} name={icon} isDim={at >= count} />)}
      </b>
    </p>
  );
}

function FrightBar({ steps }: { steps: ReadableAtom<number> }): VNode {
  return <div class="fright" style={{ transform: `scaleX(${useStore(steps) / FRIGHT_STEPS})` }} />;
}

export function StatusBar({ run }: { run: Run }): VNode {
  const level = useStore(run.hud.level);
  const levelName = levelNameOf(run.game);
  const counters = run.game.statusBar?.counters ?? [];
  const isChallenge = run.target !== undefined;
  // A full bar gives up Best, or in a challenge the level.
  const isFull = counters.length === 2;
  return (
    <header class="status">
      <Scores run={run} showsBest={isChallenge || (run.isRanked && !isFull)} />
      <p class="reading" hidden={!levelName || (isFull && isChallenge)}>
        <small>{levelName}</small>
        <b data-hud="level">{level}</b>
      </p>
      {counters.map(({ label, icon }, slot) => (
        <OwnCounter key={label} label={label} icon={icon} count={run.hud.counts[slot]!} />
      ))}
      <Lives run={run} />
      <FrightBar steps={run.hud.fright} />
    </header>
  );
}
