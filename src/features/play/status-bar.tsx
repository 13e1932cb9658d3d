import type { ReadableAtom } from 'nanostores';
import type { VNode } from 'preact';
import { FRIGHT_STEPS } from '../../app/hud.ts';
import { levelNameOf } from '../../app/loaded-game.ts';
import type { Run } from '../../app/run.ts';
import { Icon } from '../../ui/icon.tsx';
import { useFollower } from '../../ui/use-follower.ts';
import { useStore } from '../../ui/use-store.ts';

/** More lives than this are shown as a number. */
const MOST_ICONS = 5;

function Scores({ run, showsBest }: { run: Run; showsBest: boolean }): VNode {
  const score = useFollower(run.hud.score, (element, value) => (element.textContent = `${value}`));
  const best = useFollower(run.hud.score, (element, value) => {
    const text = `${run.target ?? Math.max(value, run.bestBefore)}`;
    if (element.textContent !== text) element.textContent = text;
  });
  return (
    <>
      <p class="reading score">
        <small>Score</small>
        <b data-hud="score" ref={score} />
      </p>
      {showsBest && (
        <p id="best-reading" class="reading">
          <small>{run.target === undefined ? 'Best' : 'Beat'}</small>
          <b ref={best} />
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
  const number = useFollower(count, (element, value) => {
    element.textContent = `${value}`;
    element.previousElementSibling?.classList.toggle('lost', value === 0);
  });
  return (
    <p class="reading own">
      <small>{label}</small>
      <b>
        {icon && <Icon name={icon} />}
        <span ref={number} />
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
  const bar = useFollower<number, HTMLDivElement>(steps, ({ style }, left) => {
    style.transform = `scaleX(${left / FRIGHT_STEPS})`;
  });
  return <div class="fright" ref={bar} />;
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
