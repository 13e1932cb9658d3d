import type { VNode } from 'preact';
import type { AppProps } from '../../app/feature.ts';
import type { Run } from '../../app/run.ts';
import { Slot } from '../../app/slot.tsx';
import { addStyles } from '../../ui/add-styles.ts';
import { Button } from '../../ui/button.tsx';
import { Figure } from '../../ui/figure.tsx';
import { GamePicker } from '../../ui/game-picker.tsx';
import '../../ui/page-styles.ts';
import styles from './result.css?inline';

addStyles(styles);

function ResultCard({ app, run }: AppProps<{ run: Run }>): VNode {
  const { listing, game, controller, words } = run;
  const { heading, pictures, text } = game.ending(controller);
  return (
    <div class={`card result ${controller.state.phase}`}>
      {pictures ? (
        <div class="figures">
          {pictures.map((sprites, index) => (
            <Figure key={index} sheets={game.look.sheets} sprites={sprites} />
          ))}
        </div>
      ) : (
        <p class="logo">{listing.name}</p>
      )}
      <h1>{heading}</h1>
      {text && <p>{text}</p>}
      <p class="total">{controller.state.score}</p>
      {words.note && <p>{words.note}</p>}
      <Slot name="resultLines" app={app} run={run} />
    </div>
  );
}

export default function ResultScreen({ app, run }: AppProps<{ run: Run }>): VNode {
  const { listing, game, words, seed, slowestSpeed, controller } = run;
  const score = { score: controller.state.score, day: controller.state.day, speed: slowestSpeed, seed };
  // Elsewhere the other games would be taken for a choice of rules.
  const returnsToTitle = run.returnsTo.length === 0;
  return (
    <>
      <div class="overlay">
        <ResultCard app={app} run={run} />
      </div>
      <nav class="deck menu home" aria-label="Menu">
        {returnsToTitle && <GamePicker chosen={listing} onChoose={(chosen) => app.choose(chosen)} />}
        <div class="choices again" style={{ '--letters': words.again.length }}>
          <Button label={words.again} icon="play" look="main" onPress={() => app.play()} />
        </div>
        <div class="choices menu-keys">
          <Slot name="resultKeys" app={app} run={run} />
          {run.isRanked && (
            <Slot name="scoreKeys" app={app} listing={listing} game={game} score={score} run={run} />
          )}
          {returnsToTitle && <Slot name="gameKeys" app={app} />}
          <Button
            label={words.leave}
            icon={returnsToTitle ? 'home' : 'back'}
            onPress={() => app.dispatch({ type: 'quit' })}
          />
        </div>
      </nav>
    </>
  );
}
