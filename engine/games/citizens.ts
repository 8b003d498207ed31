import { z } from 'zod';
import { makeUci } from '../chess/move';
import { chanceAfter, lifeChances } from '../citizens/account/chances';
import { slipsIn } from '../citizens/account/slips';
import type { Basis } from '../citizens/account/tracker';
import { outcomeOf } from '../citizens/ending';
import { pgnRounds, roundRow } from '../citizens/export';
import { CitizensGame } from '../citizens/game';
import { rulesKey } from '../citizens/identity';
import { citizensMove } from '../citizens/player';
import { scenarioSchema, usualLevels } from '../citizens/scenario';
import type { CitizensFrame, CitizensStory } from '../citizens/story';
import type { GameModule } from '../contract/game-module';
import { largestSteps } from '../core/assessment';

export const citizensSetup = z.object({ game: z.literal('citizens'), scenario: scenarioSchema });
export type CitizensSetup = z.infer<typeof citizensSetup>;

export const citizens: GameModule<
  CitizensSetup,
  CitizensStory,
  CitizensFrame,
  CitizensGame,
  Basis
> = {
  title: "Citizen's Chess",
  roles: { white: 'Xin', black: 'Entropy' },
  entersRounds: true,
  standIns({ scenario }) {
    const { xin, entropy } = usualLevels(scenario);
    return { white: xin, black: entropy };
  },
  start: ({ scenario }, onFrame) => new CitizensGame(scenario, onFrame),
  scenarioName: ({ scenario }) => scenario.name,
  rulesKey: ({ scenario }) => rulesKey(scenario),
  chooseMove: (game, player, luck) => makeUci(citizensMove(game, player, luck)),
  summarise: ({ rounds }) => rounds.map(outcomeOf),
  assess({ scenario }, events, basis) {
    const found = lifeChances(scenario, events, basis);
    return found.mistakes.length > 0 ? found : { ...found, slips: slipsIn(scenario, events) };
  },
  chanceAfter: ({ scenario }, events, basis) => chanceAfter(scenario, events, basis),
  turningPoints: (_setup, _events, assessment) => largestSteps(assessment),
  pgn: pgnRounds,
  rows: ({ rounds }) => ({ session: {}, rounds: rounds.map(roundRow) }),
};
