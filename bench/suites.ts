import { appSuites } from './app';
import type { Suite } from './base/suite';
import { engineSuites } from './engine';
import { backups } from './history/backups';
import { crash } from './history/crash';
import { faults } from './history/faults';
import { gathering } from './history/gathering';
import { history } from './history/history';
import { importing } from './history/importing';
import { lessonFigures } from './lesson-figures';
import { room } from './room';
import { ranking } from './ranking';
import { simulation } from './simulation';
import { society } from './society';

export const SUITES: Record<string, Suite> = {
  ...engineSuites,
  simulation,
  ranking,
  society,
  'lesson-figures': lessonFigures,
  history,
  import: importing,
  gather: gathering,
  backups,
  crash,
  faults,
  ...appSuites,
  room,
};
