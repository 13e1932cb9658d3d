// What a folder in src/features gives the app. No feature imports another: they meet only here.
import type { ComponentType } from 'preact';
import type { Score } from '../storage/scores.ts';
import type { App } from './app.ts';
import type { LoadedGame } from './loaded-game.ts';
import type { Run } from './run.ts';
import type { TitlePage } from './state.ts';

/** The places on the screens that any feature may add to, and what each passes on. */
export interface SlotProps {
  /** The handheld itself. A component returns nothing while its screen is not up. */
  screen: object;
  /** Over whatever is on top, be that a screen or a panel. */
  notices: object;
  /** Round keys in the title's bar. */
  barKeys: object;
  /** Lines of the title's card, and keys at its foot. */
  titleLines: LoadedGame;
  titleCardKeys: LoadedGame;
  /** What an idle title shows in place of its card. */
  idlePage: LoadedGame & { page: TitlePage };
  /** Keys under Play: those for the game shown, on a title or a result, and those for the title only. */
  gameKeys: object;
  titleKeys: object;
  pauseKeys: object;
  resultLines: { run: Run };
  resultKeys: { run: Run };
  /** Keys that pass a score on. `run` is given on its result. */
  scoreKeys: LoadedGame & { score: SharedScore; run?: Run };
  /** Sections at the end of Settings and of Controls. */
  settings: object;
  controls: object;
  exportKey: object;
  /** The records that cannot be read, of those whose names begin with `prefix`. */
  unreadable: { prefix: string; onOpen?: (name: string) => void };
}

export type SharedScore = Pick<Score, 'score' | 'speed' | 'seed' | 'day'>;

export type AppProps<Props = object> = Props & { app: App };

export interface Feature {
  readonly slots?: { readonly [Name in keyof SlotProps]?: ComponentType<AppProps<SlotProps[Name]>> };
  /** Called before the first screen. */
  start?(app: App): void;
  /** Fetches what a first game can begin without. If that is a module with a default export, it is then called. */
  load?(): Promise<{ default: (app: App) => void } | void>;
  /** Whether this visit's first screen needs that part, which is then fetched at once. */
  isUrgent?(): boolean;
}
