import type { VNode } from 'preact';
import { Icon } from '../parts/icon.tsx';
import type { Run } from '../run.ts';

export function Result({ listing, controller, scoreToBeat }: Run): VNode {
  const { score } = controller.state;
  return (
    <div class="card">
      <h1 class="logo">{listing.name}</h1>
      <h2>Game over</h2>
      <p class="total">{score}</p>
      {score > scoreToBeat && (
        <p class="bright">
          <Icon name="trophy" />
          New best!
        </p>
      )}
    </div>
  );
}
