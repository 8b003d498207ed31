/** A round's end while it is being tapped in. */
import { FULL_ARMY, muster, type Army } from '../../../../engine/chess/army';
import { KINDS } from '../../../../engine/chess/pieces';
import { CitizensGame } from '../../../../engine/citizens/game';
import type { Scenario } from '../../../../engine/citizens/scenario';
import type { CitizensStory, Round } from '../../../../engine/citizens/story';
import type { Reason } from '../../../../engine/core/errors';
import type { RoundEvent } from '../../../../engine/core/events';
import { RuleError } from '../../../../engine/core/game';

export type Ending = Pick<RoundEvent, 'end' | 'winner'>;

export interface Entry {
  ending: Ending | null;
  captured: Army;
  /** Null until they are counted: a count that was overlooked must not cost Xin an army. */
  survivors: Army | null;
}

/** By session: the round whose entry was withdrawn, so that only the mistake is tapped again. */
export const withdrawn = new Map<string, Round>();

export function entryOf(round?: Round): Entry {
  return {
    ending: round?.end ? { end: round.end, winner: round.winner } : null,
    captured: muster(round?.captures ?? {}),
    survivors: round ? muster(round.survivors ?? {}) : null,
  };
}

/** Bare kings say what the counts are, unless Entropy promoted. */
export function withEnding(entry: Entry, ending: Ending): Entry {
  if (ending.end === 'bare-kings')
    return { ending, captured: muster(FULL_ARMY), survivors: muster() };
  return { ...(entry.ending?.end === 'bare-kings' ? entryOf() : entry), ending };
}

function withoutZeroes(army: Army): Partial<Army> {
  return Object.fromEntries(KINDS.filter((kind) => army[kind]).map((kind) => [kind, army[kind]]));
}

/** Null while something is unanswered. A lone king has no survivors to count. */
export function eventOf({ ending, captured, survivors }: Entry, armed: boolean): RoundEvent | null {
  if (armed && !survivors) return null;
  return (
    ending && {
      type: 'round',
      ...ending,
      captured: withoutZeroes(captured),
      survivors: withoutZeroes(survivors ?? muster()),
    }
  );
}

/** The life as it would go on, by the rules that will judge the entry, or why it cannot. */
export function preview(
  scenario: Scenario,
  round: Round,
  event: RoundEvent,
): { story?: CitizensStory; objection?: Reason } {
  const game = new CitizensGame(scenario, undefined, round);
  try {
    game.apply(event);
  } catch (error) {
    if (error instanceof RuleError) return { objection: error.reason };
    throw error;
  }
  return { story: game.story() };
}
