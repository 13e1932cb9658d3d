import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { asTime } from '../../engine/as-time.ts';
import type { Recording } from '../../engine/recording.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { Segments } from '../parts/segments.tsx';
import { cabinet, isPlaying, type Projector } from './projector.ts';
import type { Death } from './survey.ts';
import { useStore } from '../parts/use-store.ts';

const SPEEDS = [0.5, 1, 2, 4, 8];
/** About one for each pixel of the scrubber, and few enough to cross with an arrow key. */
const SCRUBBER_STOPS = 240;

interface TransportProps {
  projector: Projector;
  recorded: Recording;
  deaths: readonly Death[];
}

/** The keys that play, seek and hurry a replay. */
export function Transport({ projector, recorded: { firstTick, lastTick }, deaths }: TransportProps): VNode {
  const [speed, setSpeed] = useState(cabinet.loop.pace);
  const plays = useStore(isPlaying);
  const { tick } = projector.watched.state;
  const step = Math.ceil((lastTick - firstTick) / SCRUBBER_STOPS);
  const shareAt = (moment: number): number => (moment - firstTick) / (lastTick - firstTick);
  return (
    <>
      <Button
        label={plays ? 'Pause' : 'Watch'}
        icon={plays ? 'pause' : 'play'}
        look="round"
        onPress={() => (plays ? isPlaying.set(false) : projector.play())}
      />
      <div class="scrubber">
        <input
          type="range"
          aria-label="Time"
          aria-valuetext={`${asTime(tick)} of ${asTime(lastTick)}`}
          max={Math.ceil((lastTick - firstTick) / step)}
          value={Math.ceil((tick - firstTick) / step)}
          style={{ '--share': shareAt(tick) }}
          onInput={({ currentTarget }) => {
            isPlaying.set(false);
            projector.seek(firstTick + currentTarget.valueAsNumber * step);
          }}
        />
        {deaths.map((death) => (
          <span key={death.tick} style={{ '--share': shareAt(death.tick) }}>
            <Icon name="close" />
          </span>
        ))}
      </div>
      <Segments
        name="Speed"
        choices={SPEEDS}
        chosen={speed}
        label={(choice) => `${choice}×`}
        onChoose={(choice) => {
          setSpeed(choice);
          projector.setSpeed(choice);
        }}
      />
    </>
  );
}
