import { useStore } from '@nanostores/preact';
import { render, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { settings } from '../platform/settings.ts';
import type { Attract } from './attract.ts';
import { type Flow, isInPlay, isResult } from './flow.ts';
import { Panel } from './parts/panel.tsx';
import { StatusBar } from './parts/status-bar.tsx';
import { Home } from './screens/home.tsx';
import { InstallSteps } from './screens/install-steps.tsx';
import { Paused } from './screens/paused.tsx';
import { Playing } from './screens/playing.tsx';
import { Result } from './screens/result.tsx';
import 'virtual:pixel-font.css';
import './styles/index.css';

function Stage({ canvas }: { canvas: HTMLCanvasElement }): VNode {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => stage.current!.append(canvas), [canvas]);
  return <div class="stage" role="img" aria-label="The maze" ref={stage} />;
}

function App({ flow, attract }: { flow: Flow; attract: Attract }): VNode {
  const screen = useStore(flow.screen);
  const panel = useStore(flow.panel);
  const run = useStore(flow.run);
  const { demoStopped } = useStore(settings);
  const { floor, accent, fright } = useStore(flow.chosen).game.look.palette;
  const style = {
    '--floor': floor,
    '--accent': accent,
    '--fright': fright,
    '--aspect': useStore(flow.cabinet.aspect),
  };
  // Set with the page that it names, never ahead of it.
  useLayoutEffect(() => void (document.documentElement.dataset.screen = panel ?? screen), [panel, screen]);
  return (
    <main class="handheld" style={style} data-still={demoStopped || undefined}>
      <Stage canvas={flow.cabinet.canvas} />
      {run && <StatusBar hud={flow.hud} run={run} />}
      {screen === 'attract' && <Home flow={flow} attract={attract} />}
      {isInPlay(screen) && <Playing flow={flow} />}
      {screen === 'paused' && <Paused flow={flow} />}
      {isResult(screen) && run && <Result flow={flow} run={run} />}
      {panel && (
        <Panel title="Install" onClose={() => flow.panel.set(undefined)}>
          <InstallSteps />
        </Panel>
      )}
    </main>
  );
}

export function showApp(root: HTMLElement, flow: Flow, attract: Attract): void {
  render(<App flow={flow} attract={attract} />, root);
  attract.rouse();
  // After the page's own handlers, which need to see the page that was touched.
  for (const type of ['click', 'pointercancel', 'keydown']) addEventListener(type, () => attract.rouse());
  const cancelInPlay = (event: Event): void => {
    if (isInPlay(flow.screen.get())) event.preventDefault();
  };
  root.addEventListener('contextmenu', cancelInPlay);
  // Even under `touch-action: none`, Chromium takes a flick for a fling and swallows the tap that follows.
  root.addEventListener('touchmove', cancelInPlay, { passive: false });
}
