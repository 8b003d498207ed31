/** A game of Bartleby Chess as PGN and as rows for a spreadsheet. */
import { makeAction, parseAction, type Action } from '../chess/action';
import type { CsvRow } from '../formats/csv';
import { movetext, pgnResult, type PgnPart } from '../formats/pgn-moves';
import { WINNERS, type BartlebyFrame, type BartlebyStory } from './story';

const PLACEMENTS = 2;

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
  const { event, resigned, refusing, waived } = frame;
  const action = actionOf(frame);
  const rolls = event?.type === 'refusals' && Object.entries(event.rolls);
  return [
    rolls && `Rolls: ${rolls.map((entry) => entry.join(' ')).join(', ')}.`,
    action?.kind === 'pass' && 'Pass.',
    action?.kind === 'step' && `Bartleby to ${action.to}.`,
    action?.kind === 'strike' && `Strike: ${makeAction(action)}.`,
    resigned && `Bartleby resigns on ${resigned}.`,
    refusing.length > 0 && `Refusing: ${refusing.join(', ')}.`,
    waived && 'Refusals are waived, to answer the check.',
  ].filter((words) => typeof words === 'string');
}

export function rows(
  { end, status, tallies }: BartlebyStory,
  moves: number,
): { session: CsvRow; rounds: CsvRow[] } {
  return {
    session: { refusals: tallies.white.refusals + tallies.black.refusals },
    rounds: [{ round: 1, end, winner: WINNERS[status], plies: Math.max(0, moves - PLACEMENTS) }],
  };
}
