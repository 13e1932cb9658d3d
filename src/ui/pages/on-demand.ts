// The panels that most visits never open. One chunk compresses better than four.
// Settings comes first, as the others' styles build on its controls'.
export { SettingsForm } from './settings-form.tsx';
export { PracticePage } from '../practice/practice-page.tsx';
export { ReplayPage } from '../replay/replay-page.tsx';
export { SharePage } from './share-page.tsx';
