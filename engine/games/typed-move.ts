import { parseAction } from '../chess/action';
import { san } from '../chess/notation';

/** Without the marks that people leave out or spell differently. */
function plain(move: string): string {
  return move.replaceAll('0', 'O').replace(/[\sx:+#=!?-]/g, '');
}

/** A move's other spelling: in algebraic notation, or for a strike as its two squares. */
function spelt(move: string, fen: string): string {
  const action = parseAction(move);
  if (action?.kind === 'strike') return action.from + action.to;
  return action?.kind === 'move' ? san(fen, move) : move;
}

/** The one legal move that typed text names, as `e2e4`, `Nf3`, `O-O`, `@c2` or `c3*b5`; else null. */
export function matchTypedMove(text: string, fen: string, legal: readonly string[]): string | null {
  const typed = plain(text);
  const spellings = legal.map((move) => ({ move, ways: [move, plain(spelt(move, fen))] }));
  const matching = (same: (way: string) => boolean): string[] =>
    spellings.filter(({ ways }) => ways.some(same)).map(({ move }) => move);
  // Case decides only where it must, as between the pawn's bxc3 and the bishop's Bxc3.
  const exact = matching((way) => way === typed);
  const found =
    exact.length > 0 ? exact : matching((way) => way.toLowerCase() === typed.toLowerCase());
  return found.length === 1 ? found[0] : null;
}

/** For a promotion typed without its piece, as `b7a8` or `bxa8`: the move less that letter; else null. */
export function matchBarePromotion(
  text: string,
  fen: string,
  legal: readonly string[],
): string | null {
  const promotions = legal.filter((move) => {
    const action = parseAction(move);
    return action?.kind === 'move' && action.promotion;
  });
  return matchTypedMove(`${text}Q`, fen, promotions)?.slice(0, -1) ?? null;
}
