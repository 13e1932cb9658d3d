import type { VNode } from 'preact';
import type { AppProps } from '../../app/feature.ts';
import type { Run } from '../../app/run.ts';
import { Slot } from '../../app/slot.tsx';
import { formatTime } from '../../engine/format-time.ts';
import { topTen } from '../../storage/scores.ts';
import { addStyles } from '../../ui/add-styles.ts';
import { Button } from '../../ui/button.tsx';
import { Figure } from '../../ui/figure.tsx';
import { GamePicker } from '../../ui/game-picker.tsx';
import '../../ui/page-styles.ts';
import { aimAfter } from './aim.ts';
import { StatList } from './stat-list.tsx';
import styles from './result.css?inline';

addStyles(styles);

/** As in result.css. */
const COUNT_STEPS = 14;
const CONFETTI = 16;

/** The score is there from the start. The style sheet slides the lower numbers past in front of it. */
function Total({ score }: { score: number }): VNode {
  const lower = Array.from({ length: COUNT_STEPS }, (_, step) =>
    Math.floor(score * (1 - (1 - step / COUNT_STEPS) ** 2)),
  );
  return (
    <p class="total">
      <span aria-hidden="true" data-lower={lower.join('\n')} />
      {score}
    </p>
  );
}

const Confetti = (): VNode => (
  <div class="confetti" aria-hidden="true">
    {Array.from({ length: CONFETTI }, (_, place) => (
      <span key={place} style={{ '--delay': (place * 7) % CONFETTI }} />
    ))}
  </div>
);

const isNewBest = ({ isRanked, controller, bestBefore }: Run): boolean =>
  isRanked && controller.state.score > bestBefore;

function ResultCard({ app, run }: AppProps<{ run: Run }>): VNode {
  const { listing, game, controller, words } = run;
  const { heading, pictures, text } = game.ending(controller);
  const { phase, score, stats } = controller.state;
  const aim = aimAfter(run, topTen(listing.id));
  return (
    <div class={`card result ${phase} ${isNewBest(run) ? 'best' : ''}`}>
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
      <Total score={score} />
      <StatList
        stats={{ Time: formatTime(stats.playTicks), Ghosts: stats.ghosts, 'In one go': stats.mostGhosts }}
      />
      {aim && <p class="aim">{aim}</p>}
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
        {isNewBest(run) && <Confetti />}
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
