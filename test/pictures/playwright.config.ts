import { longRun } from '../playwright.config.ts';

export default longRun(5);
