import './app/error-screen.ts';
import './ui/styles.css';
import 'virtual:pixel-font.css';
import { startApp } from './app/start-app.tsx';
import { FEATURES } from './features/list.ts';
import { crash } from './platform/crash.ts';

document.querySelector('#load-failure')?.remove();
startApp(FEATURES, document.querySelector('#root')!).catch((error: unknown) => {
  crash();
  throw error;
});
