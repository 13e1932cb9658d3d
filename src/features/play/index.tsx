import './status.css';
import './pad.css';
import type { VNode } from 'preact';
import type { AppProps, Feature } from '../../app/feature.ts';
import { levelNameOf } from '../../app/loaded-game.ts';
import { Slot } from '../../app/slot.tsx';
import { hasResult, isInPlay, isPaused, type RunRoute, runRouteOf } from '../../app/state.ts';
import { settings, toggleSetting } from '../../storage/settings.ts';
import { Button } from '../../ui/button.tsx';
import { useStore } from '../../ui/use-store.ts';
import { StatusBar } from './status-bar.tsx';
import { Legend, Steering } from './steering.tsx';

function MuteKey(): VNode {
  const { muted } = useStore(settings);
  return (
    <Button
      label="Mute"
      icon={muted ? 'mute' : 'sound'}
      look="round"
      isOn={muted}
      onPress={() => toggleSetting('muted')}
    />
  );
}

/** The word or number over the maze while play is about to begin, or has just ended. */
function Banner({ run, countdown }: RunRoute): VNode | null {
  const words = useStore(run.hud.banner);
  const level = useStore(run.hud.level);
  const levelName = levelNameOf(run.game);
  if (!countdown && !words) return null;
  return (
    <div id="banner" class="overlay high">
      <p class={countdown ? 'banner count' : 'banner'}>
        {!countdown && levelName && <small>{`${levelName} ${level}`}</small>}
        <span>{countdown || words}</span>
      </p>
    </div>
  );
}

function InPlay({ app, route }: AppProps<{ route: RunRoute }>): VNode {
  return (
    <>
      <Banner {...route} />
      <Steering run={route.run} />
      <div class="keys">
        <MuteKey />
        <Button label="Pause" icon="pause" look="round" onPress={() => app.dispatch({ type: 'pause' })} />
      </div>
    </>
  );
}

function Paused({ app }: AppProps): VNode {
  const resume = (): void => app.dispatch({ type: 'resume' });
  return (
    <>
      <div class="overlay high dim takes-tap" onClick={resume}>
        <h1 class="banner">Paused</h1>
      </div>
      <nav class="deck menu" aria-label="Pause menu">
        <Button label="Resume" icon="play" look="main" onPress={resume} />
        <div class="choices">
          <Button label="Quit" icon="home" onPress={() => app.dispatch({ type: 'quit' })} />
          <Slot name="pauseKeys" app={app} />
          <MuteKey />
        </div>
      </nav>
    </>
  );
}

function PlayScreen({ app }: AppProps): VNode | null {
  const route = runRouteOf(app.state);
  if (!route) return null;
  const { run } = route;
  return (
    <>
      <StatusBar run={run} />
      {isInPlay(app.state) && <InPlay app={app} route={route} />}
      {isPaused(app.state) && <Paused app={app} />}
      {run.Keys && !hasResult(app.state) && <run.Keys app={app} run={run} />}
    </>
  );
}

export default {
  slots: { screen: PlayScreen },
  load: Legend.preload,
  // The styles for a pad that the player has moved or resized come with the legend.
  isUrgent: () => settings.get().padPlace !== 'auto' || settings.get().padSize !== 'large',
} satisfies Feature;
