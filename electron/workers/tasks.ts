/** What worker threads do. Each export is a task that `Workers` can run by name. */
export { debrief } from '../../engine/classroom/debrief';
export { tellingRefusals } from '../../engine/classroom/refusals';
export { playOut } from '../../engine/games/computer';
export * from './life-tasks';
export * from './record-tasks';
export { think } from './think';
export * from '../storage/backups/tasks';
