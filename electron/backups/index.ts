export { openStoreSafely } from './recovery';
export { scheduleBackups } from './schedule';
