import { expect, test } from 'vitest';
import { CitizensGame } from '../../citizens/game';
import { citizensKnowledge } from '../../citizens/knowledge';
import { BUILT_IN } from '../../citizens/scenarios';
import { generateMoves, MAX_MOVES } from '../../chess/movegen';
import { makeFen } from '../../chess/fen';
import { makeUci } from '../../chess/move';
import { nextEvent } from '../../games/computer';
import { Ceiling } from './ceiling';
import { INFINITE } from './scores';
import { Search } from './search';

test.each(['american-economic-life', 'born-wealthy'])(
  'no move scores above its ceiling, in a life of %s',
  (id) => {
    const game = new CitizensGame(BUILT_IN[id]);
    const moves = new Int32Array(MAX_MOVES);
    const ceiling = new Ceiling();
    const broken = [];
    let bounded = 0;
    // What one side knows is also asked about the other's replies.
    let xins = citizensKnowledge(game);
    while (game.awaiting && game.at < 1500) {
      const { board } = game;
      const own = citizensKnowledge(game);
      if (game.turn === 'white') xins = own;
      for (const knowledge of new Set([own, xins])) {
        const search = new Search(board, knowledge, false, 1);
        ceiling.survey(board, knowledge, false);
        for (const move of moves.subarray(0, generateMoves(board, moves, 0))) {
          const most = ceiling.of(board, move);
          if (most === INFINITE) continue;
          bounded++;
          board.make(move);
          if (board.inCheck() || -search.staticScore() > most)
            broken.push(`${makeUci(move)} to ${makeFen(board)}`);
          board.unmake();
        }
      }
      game.apply(nextEvent(game, { white: 'newcomer', black: 'newcomer' }, 3));
    }
    expect(broken).toEqual([]);
    expect(bounded).toBeGreaterThan(1000);
  },
);
