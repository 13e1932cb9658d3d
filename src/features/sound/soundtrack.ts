import type { App } from '../../app/app.ts';
import { hasResult, isInPlay, panelOf, runOf, runRouteOf } from '../../app/state.ts';
import { Speaker } from '../../audio/speaker.ts';
import { eventName } from '../../engine/events.ts';
import type { SoundBank } from '../../games/sound-bank.ts';
import { isVisible } from '../../platform/page.ts';
import { settings } from '../../storage/settings.ts';

/** Each game's sounds, in a file named for its id. */
const BANKS = import.meta.glob<SoundBank>('./*.json', {
  base: '../../../assets/sounds',
  eager: true,
  import: 'default',
});

/** Lets the volume be heard while no game is running. */
function blip(speaker: Speaker): void {
  speaker.loop(undefined);
  speaker.wake();
  speaker.play('countdown');
  speaker.finish();
}

/** Turns what happens in a person's game into sounds. */
export default function playSoundtrack(app: App): void {
  const speaker = new Speaker();
  settings.subscribe(({ muted, volume }, before) => {
    // On a curve, so that the steps sound about even.
    speaker.setVolume(muted ? 0 : (volume / 100) ** 1.5);
    const hasChanged = before && (volume !== before.volume || muted !== before.muted);
    if (hasChanged && panelOf(app.state) && isVisible.get()) blip(speaker);
  });
  app.watch(
    (state) => (runOf(state) ?? state.chosen).listing,
    ({ id, soundsOf = id }) => speaker.load(BANKS[`./${soundsOf}.json`] ?? {}),
  );
  // Play and Resume change the state within their tap, which is when a browser lets sound start.
  app.watch(runRouteOf, (route, before) => {
    // A rewind plays no ticks, which would otherwise end the loop.
    if (route?.status === 'ready') speaker.loop(undefined);
    if (isInPlay(app.state)) speaker.wake();
    else if (hasResult(app.state)) speaker.finish();
    else speaker.sleep();
    if (route?.countdown && route.countdown !== before?.countdown) speaker.play('countdown');
  });
  app.tickListeners.push(({ game, controller }, events) => {
    const { state } = controller;
    for (let at = 0; at < events.length; at++) speaker.play(eventName(events[at]!));
    if (state.tick === 1) speaker.play('gameStarted');
    speaker.loop(state.phase === 'playing' ? game.loopingSound(controller) : undefined);
  });
}
