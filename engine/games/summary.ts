import { chanceOfAllOnes } from '../citizens/rules/dice';
import { DIE_FACES, type CoinFace, type GameEvent, type Roll } from '../core/events';
import type { Outcome } from '../core/outcome';
import { moduleOf, type Story } from './games';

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

/** What chance has said in a session. It is kept up an event at a time. */
export type Throws = Pick<Summary, 'coins' | 'faces' | 'expectedDiceLosses'>;

export function countThrows(events: readonly GameEvent[], earlier?: Throws): Throws {
  const coins = { heads: 0, tails: 0, ...earlier?.coins };
  const faces = Array.from({ length: DIE_FACES }, (_, face) => earlier?.faces[face] ?? 0);
  let expectedDiceLosses = earlier?.expectedDiceLosses ?? 0;
  const count = (roll: Roll): number =>
    typeof roll === 'number' ? faces[roll - 1]++ : coins[roll]++;
  for (const event of events) {
    if (event.type === 'coin') count(event.face);
    else if (event.type === 'refusals') Object.values(event.rolls).forEach(count);
    else if (event.type === 'dice') {
      event.values.forEach(count);
      expectedDiceLosses += chanceOfAllOnes(event.values.length);
    }
    // Nobody counted the rolls at a real board, so such a loss is evidence neither way.
    else if (event.type === 'round' && event.end === 'dice') expectedDiceLosses++;
  }
  return { coins, faces, expectedDiceLosses };
}

export function summaryOf(story: Story, throws: Throws): Summary {
  const rounds = moduleOf(story).summarise(story);
  const outcomes = { won: 0, checkmate: 0, 'no-move': 0, dice: 0, drawn: 0 };
  for (const outcome of rounds) if (outcome) outcomes[outcome]++;
  return { status: story.status, round: rounds.length, outcomes, ...throws };
}

export function summarise(story: Story, events: readonly GameEvent[]): Summary {
  return summaryOf(story, countThrows(events));
}
