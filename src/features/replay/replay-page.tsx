import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { reducesMotion } from '../../app/display-preferences.ts';
import type { AppProps } from '../../app/feature.ts';
import { levelNameOf } from '../../app/loaded-game.ts';
import { recordingOf } from '../../app/recordings.ts';
import { runOf } from '../../app/state.ts';
import { formatTime } from '../../engine/format-time.ts';
import { seconds } from '../../engine/state.ts';
import { addStyles } from '../../ui/add-styles.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Segments } from '../../ui/segments.tsx';
import { useStore } from '../../ui/use-store.ts';
import { type LevelPlayed, levelsPlayed } from './levels-played.ts';
import { HEAT } from './map-look.ts';
import { ReplayControls } from './replay-controls.tsx';
import { isPlaying, ReplayPlayer } from './replay-player.ts';
import styles from './replay.css?inline';

addStyles(styles);

/** How long before a death a jump to it lands. */
const LEAD_TICKS = seconds(3);

function Reading({ label, value }: { label: string; value: string | number }): VNode {
  return (
    <p class="reading">
      <small>{label}</small>
      <b>{value}</b>
    </p>
  );
}

export default function ReplayPage({ app }: AppProps): VNode {
  const run = runOf(app.state)!;
  const { game } = run;
  const recording = recordingOf(run);
  const visits = useMemo(() => levelsPlayed(recording), [recording]);
  const player = useMemo(() => new ReplayPlayer(app, game, recording), [recording]);
  const [mapped, setMapped] = useState<LevelPlayed>();
  const stage = useRef<HTMLDivElement>(null);
  useStore(player.tick);
  useStore(isPlaying);
  useLayoutEffect(() => {
    stage.current!.append(player.runner.canvas);
    if (!reducesMotion.get()) player.play();
    return () => {
      player.close();
      player.runner.canvas.remove();
    };
  }, []);

  const { tick, score, level } = player.watched.state;
  const levelName = levelNameOf(game);
  const deaths = (mapped ? [mapped] : visits).flatMap((visit) => visit.deaths);
  const show = (visit: LevelPlayed | undefined, moment = tick): void => {
    setMapped(visit);
    if (visit) player.showMap(visit);
    else player.seek(moment);
  };

  return (
    <div class="replay">
      <div class="readings">
        <Reading label="Score" value={mapped?.score ?? score} />
        {levelName && <Reading label={levelName} value={mapped?.level ?? level} />}
        <Reading label="Time" value={formatTime(mapped?.lastTick ?? tick)} />
        <Button
          label="Map"
          icon="target"
          isOn={!!mapped}
          onPress={() => show(mapped ? undefined : visits.find((visit) => visit.level === level))}
        />
      </div>
      <div
        class="stage"
        role="img"
        aria-label={mapped ? `Map of where you went. Deaths: ${deaths.length}` : 'Your game'}
        style={{ '--aspect': useStore(player.runner.aspect) }}
        ref={stage}
      />
      <div class="replay-controls">
        {mapped ? (
          <>
            <small class="key">
              Once
              {HEAT.map((colour, heat) => (
                <span key={colour} style={{ background: colour, height: `${4 + 4 * heat}px` }} />
              ))}
              Often <Icon name="close" /> Caught
            </small>
            {visits.length > 1 && (
              <Segments
                name={levelName!}
                choices={visits}
                chosen={mapped}
                label={(visit) => visit.level}
                onChoose={show}
              />
            )}
          </>
        ) : (
          <ReplayControls player={player} recording={recording} deaths={deaths} />
        )}
        <div class="choices">
          {deaths.map((death) => (
            <button
              key={death.tick}
              class="button"
              aria-label={`Death at ${formatTime(death.tick)}`}
              onClick={() => {
                show(undefined, death.tick - LEAD_TICKS);
                player.play();
              }}
            >
              <Icon name="close" />
              {formatTime(death.tick)}
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
