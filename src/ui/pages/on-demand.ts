// The panels that most visits never open. One chunk compresses better than four.
export { PracticePage } from '../practice/practice-page.tsx';
export { ReplayPage } from '../replay/replay-page.tsx';
export { SettingsForm } from './settings-form.tsx';
export { SharePage } from './share-page.tsx';
