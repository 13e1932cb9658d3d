// One chunk, since all of them need the backup's code.
export { BackupSection } from './backup-section.tsx';
export { ExportKey, protectData } from './exporting.tsx';
export { UnreadableList } from './unreadable-list.tsx';
export { UnsavedNotice } from './unsaved-notice.tsx';
