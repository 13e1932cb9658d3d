import './app/error-screen.ts';
import './ui/styles.css';
import 'virtual:pixel-font.css';
import { startApp } from './app/start-app.tsx';
import { FEATURES } from './features/list.ts';
import { crash } from './platform/crash.ts';

startApp(FEATURES, document.querySelector('#root')!).catch((error: unknown) => {
  crash();
  throw error;
});
