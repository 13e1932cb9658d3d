import effectsSheet from '../../../assets/sprites/effects.sprites';
import type { App } from '../../app/app.ts';
import { reducesMotion } from '../../app/display-preferences.ts';
import { type GameRunner, viewDecorator } from '../../app/game-runner.ts';
import { onNewBest } from '../../app/new-best.ts';
import { isInPlay } from '../../app/state.ts';
import { settings } from '../../storage/settings.ts';
import { Effects } from '../../view/effects/effects.ts';

const SHAKE_MS = 240;
/** Across and down, as shares of the hardest. */
const SHAKE_PATH = [
  [0, 0],
  [-1, 0.4],
  [0.8, -0.6],
  [-0.5, -0.3],
  [0.3, 0.3],
  [0, 0],
] as const;

/** The browser moves the finished picture, so nothing is drawn again for it. */
function shake(canvas: HTMLCanvasElement, pixels: number): void {
  const translate = SHAKE_PATH.map(([x, y]) => `${x * pixels}px ${y * pixels}px`);
  canvas.animate({ translate }, SHAKE_MS);
}

/** Gives every view its effects. */
export default function showPayoffs(app: App): void {
  const decorate = ({ view, canvas }: GameRunner): void => {
    if (!view) return;
    view.sprites.addSheet(effectsSheet);
    view.effects = new Effects(view.game, view.look, view.camera, {
      isLowQuality: () => settings.get().lowQuality,
      // A demo or a replay would shake for no reason that the player could feel.
      shake: (pixels) => isInPlay(app.state) && !reducesMotion.get() && shake(canvas, pixels),
    });
  };
  viewDecorator.set(decorate);
  decorate(app.runner);
  onNewBest(app, () => app.runner.view?.effects?.celebrateBest());
}
