import { Chess, SQUARES } from 'chess.js';
import { expect, test } from 'vitest';
import { BartlebyGame } from '../bartleby/game';
import { objection } from '../chess/objection';
import { mix } from '../core/chance';
import { hintReason } from './hint-reason';

const ROLES = { p: 'pawn', n: 'knight', b: 'bishop', r: 'rook', q: 'queen' };
const WORTH = { p: 1, n: 3, b: 3, r: 5, q: 9 };
const pick = (all, key) => all[(mix(key) >>> 0) % all.length];
const other = (colour) => (colour === 'w' ? 'b' : 'w');
const place = (square) => [square.charCodeAt(0) - 97, square[1] - 1];
const offCentre = (square) => Math.hypot(...place(square).map((each) => each - 3.5));

/** Seeded games at random, and a few positions that those seldom reach. */
const POSITIONS = [1, 2]
  .flatMap((seed) => {
    const chess = new Chess();
    return Array.from({ length: 160 }, (_, ply) => {
      if (!chess.isGameOver()) chess.move(pick(chess.moves(), seed * 1000 + ply));
      return chess.fen();
    }).filter((_, ply) => ply % 7 === 0);
  })
  .concat(
    '7k/P4K2/8/8/8/8/8/6Q1 w - - 0 1',
    '7k/5K2/8/8/8/8/8/6Q1 w - - 0 1',
    'r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 1',
    '4k3/4r3/8/8/7b/8/4N3/R3K3 w - - 0 1',
    '4k3/4r3/8/8/8/8/4N3/4K3 w - - 0 1',
  );

const unattacked = (move, after) =>
  !after.isAttacked(move.to, other(move.color)) &&
  !after.moves({ verbose: true }).some((reply) => reply.isEnPassant());
const takes = (move, role) => ROLES[move.captured] === role;

/** What each reason claims, in the terms of chess.js. */
const CLAIMS = {
  mates: ({ after }) => after.isCheckmate(),
  traps: ({ after }) => after.isStalemate(),
  escapes: ({ before }) => before.inCheck(),
  promotes: ({ move }) => move.isPromotion(),
  takes: ({ move, role }) => takes(move, role),
  takesUnguarded: ({ move, role, after }) => takes(move, role) && unattacked(move, after),
  takesDearer: ({ move, role }) => takes(move, role) && WORTH[move.captured] > WORTH[move.piece],
  checks: ({ after }) => after.inCheck(),
  castles: ({ move }) => move.san.startsWith('O-O'),
  saves: ({ move, before, after }) =>
    before.isAttacked(move.from, other(move.color)) && unattacked(move, after),
  attacks: ({ move, role, after }) =>
    after
      .board()
      .flat()
      .some(
        (each) =>
          each?.color === other(move.color) &&
          ROLES[each.type] === role &&
          after.attackers(each.square, move.color).includes(move.to),
      ),
  develops: ({ move }) =>
    'nb'.includes(move.piece) && move.from[1] === (move.color === 'w' ? '1' : '8'),
  advances: ({ move }) => move.piece === 'p',
  centres: ({ move }) => offCentre(move.to) < offCentre(move.from),
  safe: ({ move, after }) => unattacked(move, after),
  chosen: () => true,
};

test('the reason for a hint is true of the position, whichever move is hinted', () => {
  const given = new Set();
  for (const fen of POSITIONS) {
    const before = new Chess(fen);
    for (const move of before.moves({ verbose: true })) {
      const { why, role } = hintReason({ fen }, move.lan);
      const after = new Chess(move.after);
      expect(CLAIMS[why]({ move, role, before, after }), `${fen} ${move.lan} ${why}`).toBe(true);
      given.add(why);
    }
  }
  expect([...given].sort()).toEqual(Object.keys(CLAIMS).sort());
});

test('so is the reason for a strike, and for a step of Bartleby’s', () => {
  const given = new Set();
  let frame;
  for (const seed of [1, 2, 3]) {
    const game = new BartlebyGame({ chance: 'die', strikeInPlace: true }, (each) => (frame = each));
    while (game.awaiting && game.at < 200) {
      const chess = new Chess(frame.fen);
      const near = (square, colour) =>
        SQUARES.filter(
          (each) =>
            chess.get(each)?.color === colour &&
            place(each).every((at, axis) => Math.abs(at - place(square)[axis]) <= 2),
        ).length;
      for (const move of game.legal().filter((each) => /[@*]/.test(each))) {
        const { why, role } = hintReason(frame, move, frame.bartlebys[frame.turn]?.square);
        const [to, from, own] = [
          move.slice(-2),
          frame.bartlebys[frame.turn]?.square,
          frame.turn[0],
        ];
        const claims = {
          takes: () => ROLES[chess.get(to).type] === role,
          escapes: () => chess.inCheck() && move.includes('*'),
          unsettles: () => near(to, other(own)) > near(from, other(own)),
          frees: () => near(to, own) < near(from, own),
          chosen: () => true,
        };
        expect(claims[why](), `${frame.fen} ${move} ${why}`).toBe(true);
        given.add(why);
      }
      game.apply(
        game.chance(seed) ?? { type: 'move', move: pick(game.legal(), seed * 1000 + game.at) },
      );
    }
  }
  expect([...given]).toEqual(expect.arrayContaining(['takes', 'unsettles', 'frees']));
});

test('every move that chess forbids has an objection, and a king is named only when he is the cause', () => {
  const given = new Set();
  for (const fen of POSITIONS.filter(
    (_, index) => index % 3 === 0 || index > POSITIONS.length - 5,
  )) {
    const chess = new Chess(fen);
    const turn = chess.turn();
    const legal = new Set(chess.moves({ verbose: true }).map(({ from, to }) => from + to));
    const [king] = chess.findPiece({ type: 'k', color: turn });
    for (const from of SQUARES.filter((each) => chess.get(each)?.color === turn)) {
      for (const to of SQUARES.filter((each) => each !== from)) {
        const why = objection(fen, from, to);
        given.add(why);
        expect(why === null, `${fen} ${from}${to}`).toBe(legal.has(from + to));
        if (!/Check|King/.test(why)) continue;
        const after = new Chess(fen);
        after.put(after.remove(from), to);
        expect(
          after.isAttacked(from === king ? to : king, other(turn)),
          `${fen} ${from}${to}`,
        ).toBe(true);
      }
    }
  }
  expect([...given]).toEqual(
    expect.arrayContaining([
      'intoCheck',
      'staysInCheck',
      'exposesKing',
      'blocked',
      'castling',
      'movesOtherwise',
    ]),
  );
});
