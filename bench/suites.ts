import { engineSuites } from './engine';
import type { Suite } from './suite';

export const SUITES: Record<string, Suite> = { ...engineSuites };
