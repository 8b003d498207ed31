import { DIE_FACES, type CoinFace, type GameEvent, type Roll } from './events';
import type { Story } from './games';
import { outcomeOf, type Outcome } from './simulation/outcome';

/** What lists and totals need to know of a session without replaying it. */
export interface Summary {
  status: Story['status'];
  /** The round reached. */
  round: number;
  outcomes: Record<Outcome, number>;
  coins: Record<CoinFace, number>;
  /** How often each face of a die came up, from one to six. */
  faces: number[];
  /** How many rounds the dice that were rolled would end, on average. */
  expectedDiceLosses: number;
}

export function summarise(story: Story, events: readonly GameEvent[]): Summary {
  const rounds = story.game === 'citizens' ? story.rounds : [];
  const summary: Summary = {
    status: story.status,
    round: rounds.length || 1,
    outcomes: { won: 0, checkmate: 0, 'no-move': 0, dice: 0, drawn: 0 },
    coins: { heads: 0, tails: 0 },
    faces: Array.from({ length: DIE_FACES }, () => 0),
    expectedDiceLosses: 0,
  };
  for (const outcome of rounds.map(outcomeOf)) if (outcome) summary.outcomes[outcome]++;

  const count = (roll: Roll): number =>
    typeof roll === 'number' ? summary.faces[roll - 1]++ : summary.coins[roll]++;
  for (const event of events) {
    if (event.type === 'coin') count(event.face);
    else if (event.type === 'refusals') Object.values(event.rolls).forEach(count);
    else if (event.type === 'dice') {
      event.values.forEach(count);
      summary.expectedDiceLosses += DIE_FACES ** -event.values.length;
    }
  }
  return summary;
}
