/** A game of Bartleby Chess as PGN and as rows for a spreadsheet. */
import { makeAction, parseAction, type Action } from '../chess/action';
import type { CsvRow } from '../formats/csv';
import { movetext, pgnResult, type PgnPart } from '../formats/pgn-moves';
import { opensTurn } from './influence';
import { WINNERS, type BartlebyFrame, type BartlebyStory } from './story';

/** No PGN move takes a piece without moving one, so after a strike the game goes on in a new part. */
export function pgnParts(
  { status, end, options }: BartlebyStory,
  frames: BartlebyFrame[],
): PgnPart[] {
  const starts = frames.flatMap((frame, index) =>
    index === 0 || actionOf(frame)?.kind === 'strike' ? index : [],
  );
  return starts.map((start, index) => {
    const last = index === starts.length - 1;
    return {
      round: starts.length > 1 ? `1.${index + 1}` : 1,
      fen: frames[start].fen,
      result: last ? pgnResult(end !== null, WINNERS[status]) : pgnResult(false, null),
      tags: {
        Chance: options.chance,
        StrikeInPlace: Number(options.strikeInPlace),
        BartlebyStep: options.step,
        Roll: options.roll,
        Ending: (last && end) || undefined,
      },
      movetext: movetext(frames.slice(start, starts[index + 1]), remarks),
    };
  });
}

function actionOf({ event }: BartlebyFrame): Action | null {
  return event?.type === 'move' ? parseAction(event.move) : null;
}

function remarks(frame: BartlebyFrame): string[] {
  const { event, resigned, refusing, waived, order } = frame;
  const action = actionOf(frame);
  const rolls = event?.type === 'refusals' && Object.entries(event.rolls);
  const opens = opensTurn(frame);
  return [
    action && order && `Order: ${order}.`,
    rolls &&
      `Rolls${event.entered ? ' (entered)' : ''}: ${rolls.map((entry) => entry.join(' ')).join(', ')}.`,
    action?.kind === 'pass' && 'Pass.',
    action?.kind === 'step' && `Bartleby to ${action.to}.`,
    action?.kind === 'strike' && `Strike: ${makeAction(action)}.`,
    opens && resigned && `Bartleby resigns on ${resigned}.`,
    (opens || rolls) && refusing.length > 0 && `Refusing: ${refusing.join(', ')}.`,
    (opens || rolls) && waived && 'Refusals are waived, to answer the check.',
  ].filter((words) => typeof words === 'string');
}

export function rows({ end, status, tallies, turns, options }: BartlebyStory): {
  session: CsvRow;
  rounds: CsvRow[];
} {
  return {
    session: {
      refusals: tallies.white.refusals + tallies.black.refusals,
      bartleby_step: options.step ?? 'turn',
      bartleby_roll: options.roll ?? 'all',
    },
    rounds: [{ round: 1, end, winner: WINNERS[status], plies: turns }],
  };
}
