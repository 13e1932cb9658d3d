// Imported before anything else, so that it also catches an error made while the other modules are set up.
import './error.css';
import { GAMES } from '../games/list.ts';
import { onCrash, watchForCrashes } from '../platform/crash.ts';
import { readLink } from './link.ts';

const CONTENT =
  '<h1 class="logo">Oops!</h1><p>Pocket Pac could not go on.<br><small>Your scores and last save are safe.</small></p>' +
  '<button class="button primary">Restart</button><button class="button">Try another game</button>';

/** Plain DOM, and nothing of the app but its styles, as any part of it may be what failed. */
function showErrorScreen(): void {
  const dialog = document.createElement('dialog');
  Object.assign(dialog, { className: 'crash', ariaLabel: 'Error', innerHTML: CONTENT });
  const [restart, another] = dialog.querySelectorAll('button');
  // Escape and Android's Back close a dialog, and there is nothing to go back to.
  restart!.onclick = dialog.onclose = (): void => location.reload();
  // The way out when one game fails as soon as its title is shown.
  another!.onclick = (): void => {
    const place = GAMES.indexOf(readLink(location.search).game ?? GAMES[0]);
    location.replace(`?game=${(GAMES[place + 1] ?? GAMES[0]).id}`);
  };
  document.body.append(dialog);
  dialog.showModal();
  document.documentElement.dataset.screen = 'error';
}

onCrash(showErrorScreen);
watchForCrashes();
