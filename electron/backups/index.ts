export { openStoreSafely, type Recovery } from './recovery';
export { scheduleBackups } from './schedule';
