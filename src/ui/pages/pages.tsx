import { useStore } from '@nanostores/preact';
import { render, type VNode } from 'preact';
import type { Attract } from '../attract.ts';
import { type Flow, isResult } from '../flow.ts';
import { addStyles } from '../parts/add-styles.ts';
import { Panel } from '../parts/panel.tsx';
import styles from '../styles/pages.css?inline';
import { InstallSteps } from './install-steps.tsx';
import { Result } from './result.tsx';
import { TITLE_PAGES } from './title-pages.tsx';

function Pages({ flow, attract }: { flow: Flow; attract: Attract }): VNode {
  const screen = useStore(flow.screen);
  const panel = useStore(flow.panel);
  const run = useStore(flow.run);
  const chosen = useStore(flow.chosen);
  const page = useStore(attract.page);
  const TitlePage = page === 'title' ? undefined : TITLE_PAGES[page];
  return (
    <>
      {TitlePage && (
        <div class="overlay">
          <TitlePage {...chosen} />
        </div>
      )}
      {isResult(screen) && run && (
        <div class="overlay">
          <Result {...run} />
        </div>
      )}
      {panel && (
        <Panel title="Install" onClose={() => flow.panel.set(undefined)}>
          <InstallSteps />
        </Panel>
      )}
    </>
  );
}

/** Shows what a game can be started without: the title's other pages, results and panels. */
export function showPages(root: HTMLElement, flow: Flow, attract: Attract): void {
  addStyles(styles);
  render(<Pages flow={flow} attract={attract} />, root);
}
