import type { VNode } from 'preact';
import { GAMES } from '../../games/list.ts';
import type { SpriteSheet } from '../../games/sprite-sheet.ts';
import { installPrompt } from '../../platform/install-prompt.ts';
import { installsBySharing, promptInstall } from '../../platform/install.ts';
import { type Flow, isResult } from '../flow.ts';
import { Button } from '../parts/button.tsx';
import { Figure } from '../parts/figure.tsx';
import { shareRun } from '../share.ts';
import { useStore } from '../parts/use-store.ts';

/** Each game's emblem, in a file named for its id, so that the menu needs none of their code. */
const EMBLEMS = import.meta.glob<SpriteSheet>('./*.sprites', {
  base: '../../../assets/emblems',
  eager: true,
  import: 'default',
});
const EMBLEM = ['emblem'];

export function GameRow({ flow }: { flow: Flow }): VNode | null {
  const chosen = useStore(flow.chosen).listing;
  // Beside the result of a trial, it would be taken for a choice of rules.
  if (useStore(flow.run)?.setup.trial) return null;
  return (
    <div class="games" role="group" aria-label="Games">
      {GAMES.map((listing) => (
        <button key={listing.id} aria-pressed={listing === chosen} onClick={() => void flow.choose(listing)}>
          <Figure sheets={[EMBLEMS[`./${listing.id}.sprites`]!]} sprites={EMBLEM} />
          <span class="name">{listing.name}</span>
        </button>
      ))}
    </div>
  );
}

export function InstallButton({ flow }: { flow: Flow }): VNode | null {
  const hasPrompt = useStore(installPrompt) !== undefined;
  const install = hasPrompt ? promptInstall : (): void => flow.panel.set('install');
  return hasPrompt || installsBySharing ? <Button label="Install" icon="install" onPress={install} /> : null;
}

export function MenuChoices({ flow }: { flow: Flow }): VNode {
  const run = useStore(flow.run);
  const ended = isResult(useStore(flow.screen)) && run;
  const replay = <Button label="Replay" icon="replay" onPress={() => flow.panel.set('replay')} />;
  if (ended && ended.setup.trial)
    return (
      <>
        {replay}
        <Button label="Maze" icon="pencil" onPress={() => flow.goHome()} />
      </>
    );
  return (
    <>
      {ended && replay}
      {ended && !ended.setup.purpose && (
        <Button label="Share" icon="share" onPress={() => void shareRun(flow, ended)} />
      )}
      <Button label="Practice" icon="target" onPress={() => flow.panel.set('practice')} />
      <Button label="Scores" icon="trophy" onPress={() => flow.panel.set('scores')} />
      {ended ? (
        <Button label="Menu" icon="home" onPress={() => flow.goHome()} />
      ) : (
        <>
          <Button label="Mazes" icon="pencil" onPress={() => flow.panel.set('mazes')} />
          <Button label="Controls" icon="gamepad" onPress={() => flow.panel.set('controls')} />
          <Button label="About" icon="info" onPress={() => flow.panel.set('about')} />
        </>
      )}
    </>
  );
}
