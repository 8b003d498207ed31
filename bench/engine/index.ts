import type { Suite } from '../suite';

export const engineSuites: Record<string, Suite> = {};
