import type { App } from '../../app/app.ts';
import { onNewBest } from '../../app/new-best.ts';
import { hasResult, isInPlay, panelOf, runOf, runRouteOf } from '../../app/state.ts';
import { Speaker } from '../../audio/speaker.ts';
import { parseTune } from '../../audio/tune.ts';
import { eventName } from '../../engine/events.ts';
import type { SoundBank } from '../../games/sound-bank.ts';
import { isVisible } from '../../platform/page.ts';
import { settings } from '../../storage/settings.ts';
import { DotRun, layersOf, stepOfGhost } from './conductor.ts';

/** Each game's sounds, in a file named for its id. */
const BANKS = import.meta.glob<SoundBank>('./*.json', {
  base: '../../../assets/sounds',
  eager: true,
  import: 'default',
});

/** And its tune, if it has one. */
const TUNES = import.meta.glob<string>('./*.tune', {
  base: '../../../assets/music',
  query: '?raw',
  eager: true,
  import: 'default',
});

/** On a curve, so that the steps sound about even. */
const gainOf = (percent: number): number => (percent / 100) ** 1.5;

/** Lets a volume be heard while no game is running. */
function sample(speaker: Speaker, isOfMusic: boolean): void {
  speaker.loop(undefined);
  speaker.playMusic();
  // Cuts off the last sample, as a slider asks for many.
  speaker.sleep();
  speaker.wake();
  if (isOfMusic) speaker.sting('clear');
  else speaker.play('countdown');
  speaker.finish();
}

/** Turns what happens in a person's game into sounds. */
export default function playSoundtrack(app: App): void {
  const speaker = new Speaker();
  const dots = new DotRun();
  settings.subscribe(({ muted, volume, music }, before) => {
    speaker.setVolume(muted ? 0 : gainOf(volume));
    speaker.setMusicVolume(gainOf(music));
    const hasChanged =
      before && (volume !== before.volume || muted !== before.muted || music !== before.music);
    if (hasChanged && panelOf(app.state) && isVisible.get()) sample(speaker, music !== before.music);
  });
  app.watch(
    (state) => (runOf(state) ?? state.chosen).listing,
    ({ id, soundsOf = id }) => {
      const tune = TUNES[`./${id}.tune`];
      speaker.load(BANKS[`./${soundsOf}.json`] ?? {}, tune === undefined ? undefined : parseTune(tune));
    },
  );
  // Play and Resume change the state within their tap, which is when a browser lets sound start.
  app.watch(runRouteOf, (route, before) => {
    // A rewind plays no ticks, which would otherwise end the loop and the tune.
    if (route?.status === 'ready') {
      speaker.loop(undefined);
      speaker.playMusic();
    }
    if (route?.run !== before?.run) speaker.rewindMusic();
    if (isInPlay(app.state)) speaker.wake();
    else if (hasResult(app.state)) speaker.finish();
    else speaker.sleep();
    if (route?.countdown && route.countdown !== before?.countdown) speaker.play('countdown');
  });
  app.tickListeners.push(({ game, controller }, events) => {
    const { state } = controller;
    for (let at = 0; at < events.length; at++) {
      const name = eventName(events[at]!);
      speaker.play(
        name,
        name === 'dotConsumed' ? dots.add(state.tick) : name === 'ghostEaten' ? stepOfGhost(controller) : 0,
      );
      if (name === 'pacmanCaught') speaker.sting('death');
      else if (name === 'levelCleared') speaker.sting('clear');
    }
    if (state.tick === 1) speaker.play('gameStarted');
    speaker.loop(state.phase === 'playing' ? game.loopingSound?.(controller) : undefined);
    speaker.playMusic(layersOf(controller));
  });
  onNewBest(app, () => speaker.play('newBest'));
}
