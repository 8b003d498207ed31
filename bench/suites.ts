import { appSuites } from './app';
import { engineSuites } from './engine';
import { crash } from './history/crash';
import { history } from './history/history';
import type { Suite } from './suite';

export const SUITES: Record<string, Suite> = { ...engineSuites, history, crash, ...appSuites };
