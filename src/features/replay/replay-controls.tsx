import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatTime } from '../../engine/format-time.ts';
import type { Recording } from '../../engine/recording.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Segments } from '../../ui/segments.tsx';
import { useStore } from '../../ui/use-store.ts';
import type { Death } from './levels-played.ts';
import { isPlaying, type ReplayPlayer } from './replay-player.ts';

const SPEEDS = [0.5, 1, 2, 4, 8];
/** About one for each pixel of the scrubber, and few enough to cross with an arrow key. */
const SCRUBBER_STOPS = 240;

interface ReplayControlsProps {
  player: ReplayPlayer;
  recording: Recording;
  deaths: readonly Death[];
}

/** The keys that play, seek and hurry a replay. */
export function ReplayControls({
  player,
  recording: { firstTick, lastTick },
  deaths,
}: ReplayControlsProps): VNode {
  const [speed, setSpeed] = useState(player.runner.loop.pace);
  const plays = useStore(isPlaying);
  const { tick } = player.watched.state;
  const step = Math.ceil((lastTick - firstTick) / SCRUBBER_STOPS);
  const shareAt = (moment: number): number => (moment - firstTick) / (lastTick - firstTick);
  return (
    <>
      <Button
        label={plays ? 'Pause' : 'Watch'}
        icon={plays ? 'pause' : 'play'}
        look="round"
        onPress={() => (plays ? isPlaying.set(false) : player.play())}
      />
      <div class="scrubber">
        <input
          type="range"
          aria-label="Time"
          aria-valuetext={`${formatTime(tick)} of ${formatTime(lastTick)}`}
          max={Math.ceil((lastTick - firstTick) / step)}
          value={Math.ceil((tick - firstTick) / step)}
          style={{ '--share': shareAt(tick) }}
          onInput={({ currentTarget }) => {
            isPlaying.set(false);
            player.seek(firstTick + currentTarget.valueAsNumber * step);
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
          player.setSpeed(choice);
        }}
      />
    </>
  );
}
