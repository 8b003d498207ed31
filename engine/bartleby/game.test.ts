import { Chess } from 'chess.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RuleError } from '../core/game';
import { BartlebyGame } from './game';
import { refuses } from './influence';

/** Calls `check` after every event of seeded random games. `sulky` Bartlebys always refuse. */
function inRandomGames(numRuns, check, sulky = false) {
  const options = fc.record({
    chance: fc.constantFrom('die', 'coin'),
    strikeInPlace: fc.boolean(),
    step: fc.constantFrom('turn', 'free'),
    roll: fc.constantFrom('all', 'touched'),
  });
  const picks = fc.array(fc.nat(999), { minLength: 300, maxLength: 300 });
  fc.assert(
    fc.property(options, fc.nat(), picks, (options, seed, picks) => {
      let frame;
      const game = new BartlebyGame(options, (latest) => (frame = latest));
      for (const pick of picks) {
        if (!game.awaiting) break;
        const legal = game.legal();
        const event = game.chance(seed) ?? { type: 'move', move: legal[pick % legal.length] };
        if (sulky && event.rolls?.bartleby)
          event.rolls.bartleby = options.chance === 'die' ? 6 : 'tails';
        game.apply(event);
        check(game, frame);
      }
    }),
    { seed: 1853, numRuns, endOnFailure: true },
  );
}

test('something is always allowed, a pass only when no piece will move, and dice never cause a checkmate', () => {
  let [passes, waivers] = [0, 0];
  inRandomGames(150, (game, frame) => {
    const legal = game.legal();
    if (game.awaiting === 'refusals') expect(Object.keys(game.chance(0).rolls)).not.toEqual([]);
    else if (game.awaiting) expect(legal).not.toEqual([]);
    if (legal.includes('pass')) {
      passes++;
      const others = game.options.step === 'free' ? legal.filter((m) => m[0] !== '@') : legal;
      expect([others, frame.check]).toEqual([['pass'], false]);
    }
    if (frame.event.type === 'refusals' && !frame.order) expect(game.awaiting).toBe('move');
    if (frame.check)
      expect(game.story().end === 'checkmate').toBe(new Chess(frame.fen).isCheckmate());
    waivers += Number(frame.waived);
  });
  expect(passes).toBeGreaterThan(0);
  expect(waivers).toBeGreaterThan(0);
});

test('with both Bartlebys gone and the last freeze served, the moves are those of chess.js', () => {
  let compared = 0;
  const check = (game, { bartlebys, frozen, fen, at }) => {
    if (bartlebys.white || bartlebys.black || frozen.length > 0 || !game.awaiting || at % 7) return;
    compared++;
    expect(game.legal()).toEqual(
      new Chess(fen)
        .moves({ verbose: true })
        .map((move) => move.lan)
        .sort(),
    );
  };
  inRandomGames(8, check, true);
  expect(compared).toBeGreaterThan(100);
});

const near = (a, b) => [0, 1].every((i) => Math.abs(a.charCodeAt(i) - b.charCodeAt(i)) <= 2);
const ROOKS = { e1g1: 'h1', e1c1: 'a1', e8g8: 'h8', e8c8: 'a8' };
const needed = ({ from, lan, piece }) => [from, piece === 'k' && ROOKS[lan]].filter(Boolean);

test('in every reading, who rolls and what may move are as chess.js and the throws say', () => {
  const met = new Set();
  let turn, last;
  inRandomGames(10, (game, frame) => {
    const before = last;
    last = frame;
    if (frame.at < 2 || !game.awaiting) return;
    const { step, roll } = game.options;
    const { event, fen } = frame;
    const opens = frame.at === 2 || fen !== before.fen;
    const refused = Object.keys(event.rolls ?? {}).filter((name) => refuses(event.rolls[name]));
    if (event.rolls && before.order && before.event.move) {
      expect(opens).toBe(refused.length === 0);
      if (opens) expect(fen.split(' ')[0]).toBe(turn.after(before.order).split(' ')[0]);
      met.add(opens ? 'obeyed' : 'refused');
    }
    if (opens) {
      const chess = new Chess(fen);
      const moves = chess.moves({ verbose: true });
      // One who resigns without a roll has gone already.
      const clerks = [frame.resigned, ...Object.values(frame.bartlebys).map((b) => b?.square)];
      const own = chess
        .board()
        .flat()
        .filter((piece) => piece?.color === chess.turn());
      turn = {
        moves,
        after: (order) => moves.find(({ lan }) => lan === order).after,
        due: own.map(({ square }) => square).filter((s) => clerks.some((c) => c && near(c, s))),
        refused: [],
        stepped: false,
      };
    } else if (event.rolls) {
      turn.due = turn.due.filter((square) => !(square in event.rolls));
      turn.refused.push(...refused);
    } else if (event.move.startsWith('@')) {
      expect([step, turn.stepped]).toEqual(['free', false]);
      turn.stepped = true;
      met.add(frame.check ? 'step in check' : 'step');
    }

    const due = turn.due.filter((square) => !frame.frozen.includes(square));
    if (game.awaiting === 'refusals') {
      const order = !opens && turn.moves.find(({ lan }) => lan === event.move);
      const pieces = order
        ? needed(order).filter((s) => due.includes(s))
        : roll === 'all'
          ? due
          : [];
      const rolling = Object.keys(game.chance(0).rolls).filter((name) => name !== 'bartleby');
      return expect(rolling.sort()).toEqual(pieces.sort());
    }
    const held = [...turn.refused, ...frame.frozen];
    const willing = turn.moves.filter((move) => !needed(move).some((s) => held.includes(s)));
    const legal = game.legal();
    const strikers = legal.filter((move) => move[2] === '*').map((move) => move.slice(0, 2));
    expect(held).toEqual(expect.arrayContaining(strikers));
    expect(frame.waived).toBe(frame.check && willing.length + strikers.length === 0);
    expect(legal.filter((move) => /^(\w\d){2}/.test(move))).toEqual(
      (frame.waived ? turn.moves : willing).map(({ lan }) => lan).sort(),
    );
    expect(legal.some((move) => move[0] === '@')).toBe(
      frame.bartlebys[frame.turn] !== null &&
        frame.frozenBartleby !== frame.turn &&
        !turn.refused.includes('bartleby') &&
        (step === 'free' ? !turn.stepped : !frame.check),
    );
  });
  expect([...met].sort()).toEqual(['obeyed', 'refused', 'step', 'step in check']);
});

/** Moves, and throws such as `e1=2,h1=6`. Bartleby's own is willing. */
function scripted(options, script) {
  const game = new BartlebyGame({ chance: 'die', strikeInPlace: false, ...options });
  for (const word of script.split(' ')) {
    const rolls = [...word.matchAll(/(\w+)=(\d)/g)].map(([, name, face]) => [name, Number(face)]);
    if (rolls.length > 0) game.apply({ type: 'refusals', rolls: Object.fromEntries(rolls) });
    else game.apply({ type: 'move', move: word });
    if (game.chance(0)?.rolls.bartleby) game.apply({ type: 'refusals', rolls: { bartleby: 1 } });
  }
  return game;
}

test('a touched king and rook roll together, and the willing one does not roll again', () => {
  const ready = '@g1 @a8 e2e4 e2=1 h7h6 g1f3 g1=1 h6h5 f1c4 f1=1 h5h4 e1g1';
  const after = (script) => scripted({ roll: 'touched' }, `${ready} ${script}`);
  expect(after('e1=1,h1=1').report().fen).toContain('RNBQ1RK1 b');
  expect(after('e1=1,h1=6').legal()).not.toContain('e1g1');
  expect(after('e1=1,h1=6 e1e2').turn).toBe('black');
  expect(() => after('e1=1')).toThrow(RuleError);
  expect(() => after('d2d4')).toThrow(RuleError);
});

test('a free step leaves an en passant chance, and his old influence, for the turn', () => {
  const game = scripted({ step: 'free', roll: 'touched' }, '@a1 @a8 e2e4 h7h6 e4e5 f7f5 @b2');
  expect(game.legal()).toContain('e5f6');
  game.apply({ type: 'move', move: 'd2d4' });
  expect(game.turn).toBe('black');
});

function placed(chance) {
  const game = new BartlebyGame({ chance, strikeInPlace: false });
  for (const move of ['@d1', '@d8']) game.apply({ type: 'move', move });
  return game;
}

test.each(['die', 'coin'])('a %s refuses half the time', (chance) => {
  const game = placed(chance);
  const rolls = Array.from({ length: 2000 }, (_, seed) =>
    Object.values(game.chance(seed).rolls),
  ).flat();
  expect(rolls.filter(refuses).length / rolls.length).toBeCloseTo(0.5, 1.7);
});

test('an event that breaks the rules changes nothing', () => {
  const game = placed('coin');
  const before = game.report();
  const { rolls } = game.chance(1);
  for (const event of [
    placed('die').chance(1),
    { type: 'refusals', rolls: { ...rolls, h8: 'heads' } },
    { type: 'resign', side: 'white' },
    { type: 'draw' },
    { type: 'coin', face: 'heads' },
  ]) {
    expect(() => game.apply(event)).toThrow(RuleError);
  }
  expect(game.report()).toEqual(before);
});
