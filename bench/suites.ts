import { appSuites } from './app';
import { engineSuites } from './engine';
import { crash } from './history/crash';
import { history } from './history/history';
import { simulation } from './simulation';
import type { Suite } from './suite';

export const SUITES: Record<string, Suite> = {
  ...engineSuites,
  simulation,
  history,
  crash,
  ...appSuites,
};
