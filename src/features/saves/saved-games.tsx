import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AppProps } from '../../app/feature.ts';
import { levelNameOf } from '../../app/loaded-game.ts';
import { shownGame } from '../../app/state.ts';
import { dayOf } from '../../platform/calendar.ts';
import { asShortDate } from '../../ui/as-date.ts';
import { Button } from '../../ui/button.tsx';
import { useStore } from '../../ui/use-store.ts';
import { continueSave } from './continuing.ts';
import { deleteSave, listSaves, MOST_SAVES, type Save, savesRevision, writeSave } from './saves.ts';

/** The shown game's unfinished runs. A deleted one keeps its row, with Undo, until the panel closes. */
export default function SavedGames({ app }: AppProps): VNode {
  useStore(savesRevision);
  const { listing, game } = shownGame(app.state);
  const [deleted, setDeleted] = useState<Save[]>([]);
  const kept = listSaves(listing.id);
  const gone = deleted.filter((save) => !kept.some(({ runId }) => runId === save.runId));
  const levelName = levelNameOf(game);
  const row = (save: Save): VNode => {
    const { score, level, day = dayOf(new Date(save.time)) } = save.state;
    const facts = [asShortDate(day), ...(levelName ? [`${levelName} ${level}`] : [])];
    if (gone.includes(save))
      return (
        <li key={save.runId}>
          <p>
            Deleted <small>{facts.join(', ')}</small>
          </p>
          <Button label="Undo" icon="rewind" onPress={() => writeSave(listing.id, save)} />
        </li>
      );
    return (
      <li key={save.runId}>
        <p>
          <b class="bright">{score}</b>{' '}
          {facts.map((fact) => (
            <small key={fact}> {fact}</small>
          ))}
          {save.target !== undefined && <small> Challenge: beat {save.target}</small>}
        </p>
        <Button label="Continue" icon="play" onPress={() => continueSave(app, save)} />
        <Button
          label={`Delete ${score}, ${facts.join(', ')}`}
          icon="close"
          look="round"
          onPress={() => setDeleted([...gone, deleteSave(listing.id, save.runId) ?? save])}
        />
      </li>
    );
  };
  return (
    <>
      <h2>{listing.name}</h2>
      <ul class="rows wide">{[...kept, ...gone].sort((one, other) => other.time - one.time).map(row)}</ul>
      <small>
        A game keeps {MOST_SAVES} saves. When you start another, the one with the least play ends, and its
        score is entered.
      </small>
    </>
  );
}
