import type { Suite } from '../suite';
import { recovery } from './recovery';
import { soak } from './soak';
import { start } from './start';
import { touchLatency } from './touch';

export const appSuites: Record<string, Suite> = { start, touch: touchLatency, recovery, soak };
