import { BUILT_IN, DEFAULT_SCENARIO } from '../../engine/citizens/scenarios';
import type { Setup } from '../../engine/games';

export const DEFAULT_SETUPS = {
  citizens: { game: 'citizens', scenario: BUILT_IN[DEFAULT_SCENARIO] },
  bartleby: { game: 'bartleby', options: { chance: 'die', strikeInPlace: false } },
} satisfies Record<Setup['game'], Setup>;
