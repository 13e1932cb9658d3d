import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { asTime } from '../../engine/as-time.ts';
import { seconds } from '../../engine/state.ts';
import { reducesMotion } from '../../platform/comfort.ts';
import type { Flow } from '../flow.ts';
import { addStyles } from '../parts/add-styles.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { recording } from '../listeners/recorder.ts';
import { Segments } from '../parts/segments.tsx';
import { levelNameOf } from '../run.ts';
import { HEAT } from './map-look.ts';
import { cabinet, canvas, isPlaying, Projector } from './projector.ts';
import styles from './replay.css?inline';
import { survey, type Visit } from './survey.ts';
import { Transport } from './transport.tsx';
import { useStore } from '../parts/use-store.ts';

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

export function ReplayPage({ flow }: { flow: Flow }): VNode {
  // Held from the opening, as the run may be gone a moment before its panel is.
  const [{ game, recorded, visits, projector }] = useState(() => {
    const { game: played } = flow.run.get()!;
    const tape = recording.get()!;
    cabinet.restyle(flow.cabinet.adapt);
    return { game: played, recorded: tape, visits: survey(tape), projector: new Projector(played, tape) };
  });
  const [mapped, setMapped] = useState<Visit>();
  const stage = useRef<HTMLDivElement>(null);
  useStore(projector.tick);
  useStore(isPlaying);
  useLayoutEffect(() => {
    stage.current!.append(canvas);
    if (!reducesMotion.get()) projector.play();
    return () => {
      projector.close();
      canvas.remove();
    };
  }, []);

  const { tick, score, level } = projector.watched.state;
  const levelName = levelNameOf(game);
  const deaths = (mapped ? [mapped] : visits).flatMap((visit) => visit.deaths);
  const show = (visit: Visit | undefined, moment = tick): void => {
    setMapped(visit);
    if (visit) projector.showMap(visit);
    else projector.seek(moment);
  };

  return (
    <div class="replay setting">
      <div class="readings">
        <Reading label="Score" value={mapped?.score ?? score} />
        {levelName && <Reading label={levelName} value={mapped?.level ?? level} />}
        <Reading label="Time" value={asTime(mapped?.lastTick ?? tick)} />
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
        style={{ '--aspect': useStore(cabinet.aspect) }}
        ref={stage}
      />
      <div class="transport">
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
          <Transport projector={projector} recorded={recorded} deaths={deaths} />
        )}
        <div class="choices">
          {deaths.map((death) => (
            <button
              key={death.tick}
              class="button"
              aria-label={`Death at ${asTime(death.tick)}`}
              onClick={() => {
                show(undefined, death.tick - LEAD_TICKS);
                projector.play();
              }}
            >
              <Icon name="close" />
              {asTime(death.tick)}
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
