/** One life under several scenarios. It is the same life until their rules differ, and that much is played once. */
import { CitizensGame } from '../citizens/game';
import { netWorthIn, outlookAfter } from '../citizens/outlook';
import { rulesDue } from '../citizens/phases';
import { diceIn } from '../citizens/rules/dice';
import type { Scenario } from '../citizens/scenario';
import type { CitizensStory } from '../citizens/story';
import { nextEvent } from '../games/computer';
import type { Level } from '../players/levels';
import { liveLife } from './life';

/** What `liveLife` gives for each. */
export function liveSideBySide(
  scenarios: Scenario[],
  { xin, entropy }: { xin: Level; entropy: Level },
  seed: number,
): CitizensStory[] {
  if (scenarios.length === 1) return [liveLife(scenarios[0], { xin, entropy }, seed)];
  const levels = { white: xin, black: entropy };
  const played = new Map<string, Pick<CitizensGame, 'round' | 'board'>>();
  return scenarios.map((scenario) => {
    const game = new CitizensGame(scenario);
    while (game.awaiting) {
      const { round, board } = game;
      if (round.end) {
        game.apply(nextEvent(game, levels, seed));
        continue;
      }
      const key = circumstances(game);
      const same = played.get(key);
      if (same) game.repeatRound(same);
      while (!round.end) game.apply(nextEvent(game, levels, seed));
      played.set(key, same ?? { round, board });
    }
    return game.story();
  });
}

/** All that the play of the round about to begin depends on, besides the levels and the seed. */
function circumstances({ scenario, round }: CitizensGame): string {
  const { number, at, ledger } = round;
  const outlook = outlookAfter(scenario, round);
  // Xin plays with the next round in mind, but minds its gifts only where there is a bill or a floor.
  const ahead = netWorthIn(outlook)
    ? rulesDue(scenario, number + 1).map(({ kind, terms }) => [kind, terms])
    : [outlook.captures, outlook.survivors, outlook.tailsTakes];
  const dice = diceIn(scenario, number);
  return JSON.stringify([number, scenario.rounds, at, ledger.army, ledger.lasting, dice, ahead]);
}
