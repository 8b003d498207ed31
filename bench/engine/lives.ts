import { BUILT_IN } from '../../engine/citizens/scenarios';
import type { CitizensStory } from '../../engine/citizens/story';
import type { Player } from '../../engine/players/skills';
import { playLife } from '../../engine/simulation/life';

export const AMERICAN = 'american-economic-life';
export const WEALTHY = 'born-wealthy';

/** The lives of seeds 0, 1, 2 and so on. */
export function lives(id: string, xin: Player, entropy: Player, count: number): CitizensStory[] {
  return Array.from({ length: count }, (_, seed) => playLife(BUILT_IN[id], xin, entropy, seed));
}

export function wins(stories: CitizensStory[]): number {
  return stories.filter(({ status }) => status === 'xin-won').length;
}
