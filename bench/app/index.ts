import type { Suite } from '../base/suite';
import { hundred } from './hundred';
import { lessonTimes } from './lesson-times';
import { longSession } from './long-session';
import { odds } from './odds';
import { pdf } from './pdf';
import { recovery } from './recovery';
import { slow } from './slow';
import { soak } from './soak';
import { start } from './start';
import { touchLatency } from './touch';
import { visit } from './visit';

export const appSuites: Record<string, Suite> = {
  start,
  touch: touchLatency,
  'long-session': longSession,
  'lesson-times': lessonTimes,
  odds,
  hundred,
  visit,
  slow,
  pdf,
  recovery,
  soak,
};
