import { SIDES, type Side } from '../../engine/chess/pieces';
import { teamIdOf } from '../../engine/classroom/team';
import type { SessionHead } from '../../engine/games/session';
import { pairNews } from '../base/pair.svelte';

/** The side that is told its result as "you": a device's own, or a team's against the computer. */
export function readersSide({ id, players }: SessionHead): Side | undefined {
  const game = pairNews().pair?.game;
  if (game?.id === id) return game.side;
  const people = SIDES.filter((side) => !players[side].level);
  return teamIdOf(id) && people.length === 1 ? people[0] : undefined;
}
