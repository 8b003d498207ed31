import { san } from './chess/notation';

/** Without the marks that people leave out or spell differently. */
function plain(move: string): string {
  return move.replaceAll('0', 'O').replace(/[\sx:+#=!?-]/g, '');
}

/** The one legal move that typed text names, as `e2e4`, `Nf3`, `O-O`, `@c2` or `c3*b5`; else null. */
export function matchTypedMove(text: string, fen: string, legal: readonly string[]): string | null {
  const typed = plain(text);
  const spellings = legal.map((move) => {
    const special = /[@*]|pass/.test(move);
    return { move, ways: [move, plain(special ? move.replace('*', '') : san(fen, move))] };
  });
  const matching = (same: (way: string) => boolean): string[] =>
    spellings.filter(({ ways }) => ways.some(same)).map(({ move }) => move);
  // Case decides only where it must, as between the pawn's bxc3 and the bishop's Bxc3.
  const exact = matching((way) => way === typed);
  const found =
    exact.length > 0 ? exact : matching((way) => way.toLowerCase() === typed.toLowerCase());
  return found.length === 1 ? found[0] : null;
}
