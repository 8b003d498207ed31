import type { Board } from '../chess/board';
import { BLACK, KIND_OF, pieceOf, TYPE_OF, typeOf, WHITE } from '../chess/codes';
import { makeFen, parseFen } from '../chess/fen';
import { findUci, makeUci, NO_MOVE, promotionOf, type Move } from '../chess/move';
import { generateMoves, MAX_MOVES } from '../chess/movegen';
import { KINDS, SIDES, type Side } from '../chess/pieces';
import { flipCoin, rollDice } from '../core/chance';
import { DIE_FACES, type GameEvent, type RoundEnd, type RoundEvent } from '../core/events';
import { expectEvent, RuleError, type Awaiting, type Game, type Report } from '../core/game';
import { muster, type Army } from '../chess/army';
import { choiceIn } from './choosing';
import { deploy } from './deployment';
import { ending } from './ending';
import { deployed, objectionTo, promotionsFor } from './entered-round';
import { awaited, nextLedger, UNANSWERED } from './ledger';
import { kindOf, rulesOf } from './phases';
import { allOnes, diceIn } from './rules/dice';
import { dealings, type RuleInputs, type Ledger } from './rules/entries';
import type { Scenario } from './scenario';
import type { CitizensFrame, CitizensStory, Round } from './story';

export interface CitizensReport extends Report {
  rounds: (Pick<Round, 'start' | 'end' | 'winner'> &
    Partial<ReturnType<typeof dealings>> & { choice?: string | null })[];
  /** While a choice is awaited. */
  offers?: { offer: string; price: number; outOfReach: boolean }[];
}

/** As much of a life as a player looks at: the real one, or a position that could come of it. */
export type LifePosition = Pick<
  CitizensGame,
  'board' | 'scenario' | 'round' | 'moves' | 'moveCount'
>;

/** One life of Xin, who is White, against Entropy. */
export class CitizensGame implements Game<CitizensStory> {
  readonly game = 'citizens';
  at = 0;
  awaiting: Awaiting | null = null;
  /** A new board each round. A search may make moves on it, provided it unmakes them. */
  board: Board;
  readonly scenario: Scenario;
  /** The round being played. Like the two fields below, it is for reading only. */
  round: Round;
  /** Generated once a position, both to judge the ending and to check the next move. */
  readonly moves = new Int32Array(MAX_MOVES);
  moveCount = 0;

  private readonly onFrame: ((frame: CitizensFrame) => void) | undefined;
  private readonly rounds: Round[] = [];
  private lastMove = NO_MOVE;
  /** What the rules have been told since the last round ended. */
  private answers = UNANSWERED;
  private coinEntered = false;

  /** `opening` takes up a life at a later round, or from the position `start`, for studying that round alone. */
  constructor(
    scenario: Scenario,
    onFrame?: (frame: CitizensFrame) => void,
    opening: { number: number; ledger: Ledger; at?: number; start?: string } = {
      number: 1,
      ledger: nextLedger(scenario),
    },
  ) {
    this.scenario = scenario;
    this.onFrame = onFrame;
    this.at = opening.at ?? 0;
    this.round = setUp(opening.number, this.at, opening.ledger);
    if (opening.start) this.round.start = opening.start;
    this.board = parseFen(this.round.start);
    this.beginRound();
  }

  get turn(): Side {
    return SIDES[this.board.turn];
  }

  get status(): CitizensStory['status'] {
    if (this.awaiting) return 'playing';
    return this.round.winner === 'xin' ? 'xin-won' : 'out-of-rounds';
  }

  get levelsGained(): number {
    return this.board.turn === WHITE ? (this.round.ledger.lasting.skill ?? 0) : 0;
  }

  /** While the coin or a choice is awaited: the next round's ledger as it stands. */
  get pending(): Ledger | null {
    const { scenario, round } = this;
    return this.awaiting && round.end ? nextLedger(scenario, round, this.answers) : null;
  }

  computersChoice(way?: number[]): GameEvent | null {
    const pending = this.awaiting === 'choice' && this.pending;
    if (!pending) return null;
    return { type: 'choice', offer: choiceIn(this.scenario, this.round.number + 1, pending, way) };
  }

  /** While a choice is awaited: the life that would follow from `offer`. This one is left as it is. */
  fork(offer: string | null): CitizensGame {
    const { scenario, round } = this;
    const ledger = nextLedger(scenario, round, { ...this.answers, choice: { offer } });
    return new CitizensGame(scenario, undefined, {
      number: round.number + 1,
      ledger,
      at: this.at + 1,
    });
  }

  legal(): string[] {
    if (this.awaiting !== 'move') return [];
    return Array.from(this.moves.subarray(0, this.moveCount), makeUci).sort();
  }

  chance(seed: number): GameEvent | null {
    const { number, rolls } = this.round;
    if (this.awaiting === 'coin') return { type: 'coin', face: flipCoin(seed, number + 1) };
    if (this.awaiting !== 'dice') return null;
    return { type: 'dice', values: rollDice(seed, number, rolls + 1, this.diceCount()) };
  }

  apply(event: GameEvent): void {
    expectEvent(this.awaiting, event);
    switch (event.type) {
      case 'move': {
        const move = findUci(event.move, this.moves, this.moveCount);
        if (move === NO_MOVE) throw new RuleError({ code: 'illegalMove', move: event.move });
        return this.play(move, event);
      }
      case 'dice':
        return this.roll(event);
      case 'round':
        return this.enterRound(event);
      case 'coin':
        this.coinEntered = event.entered === true;
        this.record(event);
        return this.nextRound({ ...this.answers, coin: event.face });
      case 'choice':
        this.expectOnOffer(event.offer);
        this.record(event);
        return this.nextRound({ ...this.answers, choice: { offer: event.offer } });
      case 'draw':
        this.record(event);
        return this.endRound('agreement');
      case 'resign':
        throw new RuleError({ code: 'noResigning' });
    }
  }

  /** `apply` without its checks, for simulation: a move must be awaited, and this one legal. */
  play(move: Move, event?: GameEvent): void {
    const { board, round } = this;
    const byXin = board.turn === WHITE;
    const captured = board.make(move);
    if (byXin && captured) round.captures[KIND_OF[typeOf(captured)]]++;
    if (byXin && promotionOf(move)) round.promotions[KIND_OF[promotionOf(move)]]++;
    round.plies++;
    this.lastMove = move;
    this.at++;
    this.onFrame?.(this.frame(event ?? { type: 'move', move: makeUci(move) }));
    this.beginTurn();
  }

  /** For simulation: the round just begun goes as it went in another life, where all else was equal. */
  repeatRound({ round, board }: Pick<CitizensGame, 'round' | 'board'>): void {
    Object.assign(this.round, round, { ledger: this.round.ledger });
    this.board = board;
    this.at += round.plies + round.rolls;
    this.goOn();
  }

  story(): CitizensStory {
    const { scenario, round } = this;
    // Earlier rounds never change again; only the latest needs copying.
    const latest = {
      ...round,
      captures: muster(round.captures),
      promotions: muster(round.promotions),
      survivors: round.entered ? round.survivors : survivorsOn(this.board),
    };
    return {
      game: 'citizens',
      status: this.status,
      scenario,
      rounds: [...this.rounds.slice(0, -1), latest],
      pending: this.pending,
    };
  }

  report(): CitizensReport {
    const hasEconomy = rulesOf(this.scenario).some((rule) => kindOf(rule).ours);
    return {
      game: 'citizens',
      status: this.status,
      awaiting: this.awaiting,
      fen: makeFen(this.board),
      legal: this.legal(),
      rounds: this.rounds.map(({ start, end, winner, ledger }) => ({
        start,
        end,
        winner,
        ...(hasEconomy && dealings(ledger)),
        ...(ledger.choice && { choice: ledger.choice.offer }),
      })),
      ...(this.awaiting === 'choice' && {
        offers: this.pending?.offers.map(({ name, terms, outOfReach }) => ({
          offer: name,
          price: terms.price ?? 0,
          outOfReach,
        })),
      }),
    };
  }

  private expectOnOffer(offer: string | null): void {
    if (offer === null) return;
    const offers = this.pending?.offers ?? [];
    const found = offers.find(({ name }) => name === offer);
    if (found?.outOfReach) throw new RuleError({ code: 'outOfReach', offer });
    if (found) return;
    const names = offers.map(({ name }) => name).join(', ');
    throw new RuleError({ code: 'notOnOffer', offer, round: this.round.number + 1, names });
  }

  /** Sets it up, unless a rule still awaits something. */
  private nextRound(answers: RuleInputs): void {
    const { scenario, round } = this;
    this.answers = answers;
    this.awaiting = awaited(scenario, round, answers);
    if (this.awaiting) return;
    this.round = setUp(round.number + 1, this.at, nextLedger(scenario, round, answers));
    if (answers.coin && this.coinEntered) this.round.coinEntered = true;
    this.board = parseFen(this.round.start);
    this.beginRound();
  }

  private beginRound(): void {
    this.rounds.push(this.round);
    this.lastMove = NO_MOVE;
    this.onFrame?.(this.frame(null));
    this.beginTurn();
  }

  private beginTurn(): void {
    this.moveCount = generateMoves(this.board, this.moves, 0);
    const end = ending(this.board, this.moveCount > 0);
    if (end) this.endRound(end);
    else this.awaiting = this.board.turn === WHITE && this.diceCount() > 0 ? 'dice' : 'move';
  }

  private diceCount(): number {
    return diceIn(this.scenario, this.round.number);
  }

  /** The board stays as the round began, since nobody knows where the pieces ended. */
  private enterRound(event: RoundEvent): void {
    const { round, scenario } = this;
    if (this.at > round.at) throw new RuleError({ code: 'roundBegun' });
    const objection = objectionTo(event, scenario, round);
    if (objection) throw new RuleError(objection);
    round.entered = true;
    round.end = event.end;
    round.winner = event.winner;
    round.captures = muster(event.captured);
    round.survivors = muster(event.survivors);
    round.promotions = promotionsFor(round.survivors, deployed(round.ledger));
    this.record(event);
    this.goOn();
  }

  private roll(event: Extract<GameEvent, { type: 'dice' }>): void {
    const { values } = event;
    const count = this.diceCount();
    if (values.length !== count) {
      throw new RuleError({ code: 'diceCount', count, found: values.length });
    }
    if (!values.every((value) => Number.isInteger(value) && value >= 1 && value <= DIE_FACES)) {
      throw new RuleError({ code: 'dieFace', limit: DIE_FACES });
    }
    this.round.rolls++;
    if (event.entered) this.round.rollsEntered = (this.round.rollsEntered ?? 0) + 1;
    this.record(event);
    if (allOnes(values) && !this.round.ledger.lasting.covers?.dice) this.endRound('dice');
    else this.awaiting = 'move';
  }

  private endRound(end: RoundEnd): void {
    const { board, round } = this;
    round.end = end;
    round.survivors = survivorsOn(board);
    // Every decisive ending goes against the side to move; dice are rolled only on Xin's turn.
    if (end === 'checkmate' || end === 'no-move' || end === 'dice') {
      round.winner = board.turn === BLACK ? 'xin' : 'entropy';
    }
    this.goOn();
  }

  private goOn(): void {
    const { round, scenario } = this;
    if (round.winner === 'xin' || round.number === scenario.rounds) this.awaiting = null;
    else this.nextRound(UNANSWERED);
  }

  private record(event: GameEvent): void {
    this.at++;
    this.onFrame?.(this.frame(event));
  }

  private frame(event: GameEvent | null): CitizensFrame {
    return {
      at: this.at,
      event,
      round: this.round.number,
      fen: makeFen(this.board),
      turn: this.turn,
      check: this.board.inCheck(),
      lastMove: this.lastMove === NO_MOVE ? null : makeUci(this.lastMove),
      captures: muster(this.round.captures),
      ...(this.round.ledger.lasting.covers?.dice && { insured: true }),
    };
  }
}

/** A round before its first move. Survivors are counted from the board when they are wanted. */
function setUp(number: number, at: number, ledger: Ledger): Round {
  return {
    number,
    at,
    start: deploy(ledger.army).fen,
    ledger,
    captures: muster(),
    survivors: muster(),
    promotions: muster(),
    plies: 0,
    rolls: 0,
    end: null,
    winner: null,
  };
}

/** Xin's pieces on the board. */
export function survivorsOn(board: Board): Army {
  const army = muster();
  for (const kind of KINDS) army[kind] = board.counts[pieceOf(WHITE, TYPE_OF[kind])];
  return army;
}
