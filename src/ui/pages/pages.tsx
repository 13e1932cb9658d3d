import { render, type VNode } from 'preact';
import type { Attract } from '../attract.ts';
import { type Flow, isResult, type Panel as PanelName } from '../flow.ts';
import { mazePlace } from '../listeners/maze-place.ts';
import { addStyles } from '../parts/add-styles.ts';
import { fetched } from '../parts/fetched.tsx';
import { Notice } from '../parts/notice.tsx';
import { Panel } from '../parts/panel.tsx';
import { UnsavedNotice } from '../parts/unsaved-notice.tsx';
import { find } from '../shell/dom.ts';
import styles from '../styles/pages.css?inline';
import { About } from './about.tsx';
import { Controls } from './controls.tsx';
import { InstallSteps } from './install-steps.tsx';
import { GameRow, InstallButton, MenuChoices } from './menu.tsx';
import { Result } from './result.tsx';
import { SavedGames } from './saved-games.tsx';
import { ScoresPage } from './scores.tsx';
import { TITLE_PAGES } from './title-pages.tsx';
import { useStore } from '../parts/use-store.ts';

const PANELS: Readonly<Record<PanelName, { title: string; Body: (props: { flow: Flow }) => VNode }>> = {
  install: { title: 'Install', Body: InstallSteps },
  controls: { title: 'Controls', Body: Controls },
  settings: {
    title: 'Settings',
    Body: fetched('Settings', async () => (await import('./on-demand.ts')).SettingsForm),
  },
  replay: {
    title: 'Replay',
    Body: fetched('The replay', async () => (await import('./on-demand.ts')).ReplayPage),
  },
  practice: {
    title: 'Practice',
    Body: fetched('Practice', async () => (await import('./on-demand.ts')).PracticePage),
  },
  share: {
    title: 'Share',
    Body: fetched('The link', async () => (await import('./on-demand.ts')).SharePage),
  },
  mazes: {
    title: 'Mazes',
    Body: fetched('Mazes', async () => (await import('../mazes/mazes-page.tsx')).Shelf),
  },
  maze: {
    title: 'Maze',
    Body: fetched('The maze', async () => (await import('../mazes/mazes-page.tsx')).MazePage),
  },
  saves: { title: 'Saved games', Body: SavedGames },
  scores: { title: 'Best scores', Body: ScoresPage },
  about: { title: 'About', Body: About },
};

const MAZE_TITLES: Readonly<Record<string, string>> = { new: 'New maze', import: 'Import' };

function TurnedTitle({ flow, attract }: { flow: Flow; attract: Attract }): VNode | null {
  const shown = useStore(flow.demo.shown);
  const page = useStore(attract.page);
  if (!shown || page === 'title') return null;
  const TitlePage = TITLE_PAGES[page];
  return (
    <div class="overlay">
      <TitlePage {...shown} />
    </div>
  );
}

function OverMaze({ flow, attract }: { flow: Flow; attract: Attract }): VNode {
  const screen = useStore(flow.screen);
  const run = useStore(flow.run);
  if (!run || !isResult(screen)) return <TurnedTitle flow={flow} attract={attract} />;
  return (
    <div class="overlay">
      <Result run={run} onPlayAgain={() => flow.play()} />
    </div>
  );
}

/** A panel hides all else from eyes and screen readers, so notices move into it. */
function OpenPanel({ flow }: { flow: Flow }): VNode {
  const name = useStore(flow.panel);
  const place = useStore(mazePlace);
  if (!name)
    return (
      <>
        <UnsavedNotice />
        <Notice />
      </>
    );
  const { title, Body } = PANELS[name];
  return (
    <Panel
      key={name}
      title={(name === 'maze' && MAZE_TITLES[place]) || title}
      onClose={() => flow.panel.set(undefined)}
    >
      <Body flow={flow} />
    </Panel>
  );
}

/** Shows what a game can be started without: the rest of the menu, the title's other pages, results and panels. */
export function showPages(flow: Flow, attract: Attract): void {
  addStyles(styles);
  attract.page.subscribe((page) => find('#title').classList.toggle('turned-over', page !== 'title'));
  flow.run.subscribe((run) => find('#app').classList.toggle('watching', !!run?.setup.createPilot));
  render(<GameRow flow={flow} />, find('#above-play'));
  render(<InstallButton flow={flow} />, find('#install'));
  render(<MenuChoices flow={flow} />, find('#below-play'));
  render(
    <>
      <OverMaze flow={flow} attract={attract} />
      <OpenPanel flow={flow} />
    </>,
    find('#pages'),
  );
}
