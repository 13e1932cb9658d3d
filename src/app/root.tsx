import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { listenForSwipes } from '../input/swipe.ts';
import { hasCrashed } from '../platform/crash.ts';
import { settings } from '../storage/settings.ts';
import { Notice } from '../ui/notice.tsx';
import { Panel } from '../ui/panel.tsx';
import { useStore } from '../ui/use-store.ts';
import type { App } from './app.ts';
import type { AppProps } from './feature.ts';
import { gameOnCanvas } from './on-canvas.ts';
import { Slot } from './slot.tsx';
import { hasResult, isInPlay, panelOf, runOf, screenOf } from './state.ts';
import { TapShield } from './tap-shield.tsx';

/** The handheld: the canvas, whatever the features show round it, and the panel that is on top. */
export function Root({ app }: AppProps): VNode {
  const state = useStore(app.store);
  const aspect = useStore(app.runner.aspect);
  const { demoStopped, padPlace, padSize } = useStore(settings);
  const handheld = useRef<HTMLElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    stage.current!.append(app.runner.canvas);
    takeTouches(app, handheld.current!);
  }, []);
  useLayoutEffect(() => {
    if (!hasCrashed()) document.documentElement.dataset.screen = screenOf(state);
  });

  const { look, action, statusBar } = gameOnCanvas(state);
  const colours = Object.entries(look.palette).map(([name, colour]): [string, string] => [
    `--${name}`,
    colour,
  ]);
  const hasMenu = !runOf(state) || hasResult(state);
  const panel = panelOf(state);
  const onTop = (
    <>
      <Slot name="notices" app={app} />
      <Notice />
      <TapShield app={app} />
    </>
  );
  return (
    <main
      id="app"
      class="handheld"
      ref={handheld}
      style={{ ...Object.fromEntries(colours), '--aspect': aspect }}
      data-pad={padPlace}
      data-pad-size={padSize}
      data-menu={hasMenu || undefined}
      data-action={action !== undefined || undefined}
      data-status-below={(runOf(state) && statusBar?.isBelow) || undefined}
      data-still={demoStopped || undefined}
    >
      <div class="stage" role="img" aria-label="The maze" tabIndex={-1} ref={stage} />
      <Slot name="screen" app={app} />
      {/* A panel hides all else from eyes, fingers and screen readers, so what lies on top moves into it. */}
      {panel ? (
        <Panel
          key={panel.name}
          title={panel.title}
          onTop={onTop}
          onClose={() => app.dispatch({ type: 'close', panel })}
        >
          <panel.Body key={panel.id} app={app} route={panel} />
        </Panel>
      ) : (
        onTop
      )}
    </main>
  );
}

function takeTouches(app: App, handheld: HTMLElement): void {
  listenForSwipes(handheld, () => runOf(app.state)?.input);
  const cancelInPlay = (event: Event): void => {
    if (isInPlay(app.state)) event.preventDefault();
  };
  handheld.addEventListener('contextmenu', cancelInPlay);
  // Even under `touch-action: none`, Chromium takes a flick for a fling and swallows the tap that follows.
  handheld.addEventListener('touchmove', cancelInPlay, { passive: false });
}
