import { computed } from 'nanostores';
import { nameOf } from '../../engine/events.ts';
import type { SoundBank } from '../../games/sound-bank.ts';
import { isVisible } from '../../platform/page.ts';
import { settings } from '../../platform/settings.ts';
import { type Flow, isInPlay, isResult } from '../flow.ts';
import { Speaker } from '../../audio/speaker.ts';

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
export function playSoundtrack(flow: Flow): void {
  const speaker = new Speaker();
  settings.subscribe(({ muted, volume }, before) => {
    // On a curve, so that the steps sound about even.
    speaker.setVolume(muted ? 0 : (volume / 100) ** 1.5);
    const hasChanged = before && (volume !== before.volume || muted !== before.muted);
    if (hasChanged && flow.panel.get() === 'settings' && isVisible.get()) blip(speaker);
  });
  // A trial may be under another game's rules than the chosen one's.
  const heard = computed([flow.run, flow.chosen], (run, chosen) => (run ?? chosen).listing);
  heard.subscribe(({ id, soundsOf = id }) => speaker.load(BANKS[`./${soundsOf}.json`] ?? {}));
  // Play and Resume change the screen within their tap, which is when a browser lets sound start.
  flow.screen.subscribe((screen) => {
    // A rewind plays no ticks, which would otherwise end the loop.
    if (screen === 'ready') speaker.loop(undefined);
    if (isInPlay(screen)) speaker.wake();
    else if (isResult(screen)) speaker.finish();
    else speaker.sleep();
  });
  flow.countdown.listen((count) => count > 0 && speaker.play('countdown'));
  flow.eventListeners.push((event) => speaker.play(nameOf(event)));
  flow.tickListeners.push(({ game, controller }) => {
    const { state } = controller;
    if (state.tick === 1) speaker.play('gameStarted');
    speaker.loop(state.phase === 'playing' ? game.loop(controller) : undefined);
  });
}
