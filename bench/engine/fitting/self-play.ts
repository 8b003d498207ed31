import { START_FEN } from '../../../engine/chess/fen';
import { anyOf, luckOf } from '../../../engine/players/luck';
import type { Skill } from '../../../engine/players/skills';
import { adjudicated, contestant, playGame, type Line, type PlayedGame } from '../matches/game';
import { lopsided, wander, whimsical } from '../matches/openings';

/** In pawns: the most by which a lopsided army is richer or poorer than Entropy's. */
const LEAD = 6;

/** A game to learn from. A quarter start from lopsided armies, and half from random moves. */
export function selfPlay(skill: Skill, seed: number): Promise<PlayedGame> {
  const player = contestant(skill);
  return playGame([player, player], openingOf(seed), seed, adjudicated);
}

function openingOf(seed: number): Line {
  if (seed % 4 === 0) return whimsical(seed);
  if (seed % 4 > 1) return wander(START_FEN, null, seed, 4 + (seed % 5));
  return wander(lopsided(seed, anyOf(2 * LEAD + 1, luckOf(seed, -1)) - LEAD), null, seed, 2);
}
