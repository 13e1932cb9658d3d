import './home.css';
import type { VNode } from 'preact';
import type { AppProps, Feature } from '../../app/feature.ts';
import type { LoadedGame } from '../../app/loaded-game.ts';
import { Slot } from '../../app/slot.tsx';
import { runOf } from '../../app/state.ts';
import { attempt } from '../../platform/attempt.ts';
import { Button } from '../../ui/button.tsx';
import { Emblem, GamePicker } from '../../ui/game-picker.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useStore } from '../../ui/use-store.ts';

function TitleCard({ app, listing, game }: AppProps<LoadedGame>): VNode {
  const unfinished = useStore(app.unfinished);
  return (
    <div class="card">
      <h1 class="logo">{listing.name}</h1>
      <p class="tagline">{listing.tagline}</p>
      <Slot name="titleLines" app={app} listing={listing} game={game} />
      <small class="touch-only">{unfinished?.takesTap ? 'Tap to continue' : 'Tap to play'}</small>
      <small class="keys-only">{unfinished ? 'Press Enter for a new game' : 'Press Enter to play'}</small>
      <Slot name="titleCardKeys" app={app} listing={listing} game={game} />
    </div>
  );
}

/** A game's title over its demo, and the menu. */
function Home({ app }: AppProps): VNode | null {
  const unfinished = useStore(app.unfinished);
  const [{ shown, page }] = app.state.routes;
  if (runOf(app.state)) return null;
  const onTap = ({ target }: Event): void => {
    if ((target as Element).closest('button')) return;
    if (unfinished?.takesTap) unfinished.continueIt();
    else app.play();
  };
  return (
    <>
      <header class="status brand">
        <Icon name="pacman" />
        Pocket Pac
      </header>
      <div id="title" class="overlay takes-tap" onClick={onTap}>
        {page === 'title' ? (
          <TitleCard key={shown.listing.id} app={app} {...shown} />
        ) : (
          <Slot name="idlePage" app={app} page={page} {...shown} />
        )}
      </div>
      <nav class="deck menu home" aria-label="Menu">
        <GamePicker chosen={shown.listing} onChoose={(listing) => app.choose(listing)} />
        <div class={unfinished ? 'choices with-continue' : 'choices'}>
          {unfinished && (
            <Button label="Continue" icon="play" look="primary" onPress={() => unfinished.continueIt()} />
          )}
          <Button label="Play" icon="play" look="main" onPress={() => app.play()} />
        </div>
        <div class="choices menu-keys">
          <Slot name="gameKeys" app={app} />
          <Slot name="titleKeys" app={app} />
        </div>
      </nav>
      <div class="keys in-bar">
        <Slot name="barKeys" app={app} />
      </div>
    </>
  );
}

export default {
  slots: { screen: Home },
  load: Emblem.preload,
  // From the offline copy they come in a frame or two.
  isUrgent: () => Boolean(attempt(() => navigator.serviceWorker.controller)),
} satisfies Feature;
