import { mix } from '../chance';
import type { Game } from '../game';
import type { Story } from '../games';
import { LEVELS, type Level } from './levels';

export function chooseMove(game: Game<Story>, level: Level, seed: number): string {
  const legal = game.legal();
  return legal[(mix(mix(seed + LEVELS.indexOf(level)) + game.at) >>> 0) % legal.length];
}

export function assess(game: Game<Story>): { score: number; best: string } {
  return { score: 0, best: game.legal()[0] };
}
