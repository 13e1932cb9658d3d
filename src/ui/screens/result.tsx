import type { VNode } from 'preact';
import type { Flow } from '../flow.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import type { Run } from '../run.ts';
import { DemoKey } from './home.tsx';
import { Logo } from './title-pages.tsx';

export function Result({ flow, run }: { flow: Flow; run: Run }): VNode {
  const { score } = run.controller.state;
  return (
    <>
      <div class="overlay">
        <div class="card">
          <Logo name={run.listing.name} />
          <h2>Game over</h2>
          <p class="total">{score}</p>
          {score > run.scoreToBeat && (
            <p class="bright">
              <Icon name="trophy" /> New best!
            </p>
          )}
        </div>
      </div>
      <nav class="deck menu">
        <Button label="Play" icon="play" look="primary" onPress={() => flow.play()} />
        <div class="choices">
          <Button label="Menu" icon="home" onPress={() => flow.goHome()} />
          <DemoKey />
        </div>
      </nav>
    </>
  );
}
