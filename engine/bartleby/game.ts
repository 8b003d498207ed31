import { parseAction } from '../chess/action';
import type { Board } from '../chess/board';
import { BLACK, WHITE } from '../chess/codes';
import { makeFen, parseFen, START_FEN } from '../chess/fen';
import { makeUci, type Move } from '../chess/move';
import { generateMoves, MAX_MOVES } from '../chess/movegen';
import { opponent, SIDES, type Side } from '../chess/pieces';
import { NO_SQUARE, squareAt, squareName } from '../chess/squares';
import { rollRefusal } from '../core/chance';
import type { GameEvent, Roll } from '../core/events';
import { expectEvent, RuleError, type Awaiting, type Game, type Report } from '../core/game';
import type { Reason } from '../core/errors';
import { actionName, bartlebySteps, movers, strikes, type Deed } from './actions';
import { ending } from './ending';
import { influences, refuses, squaresHeld, OWN_ROLL } from './influence';
import {
  PATIENCE,
  type BartlebyFrame,
  type Bartlebys,
  type BartlebyStory,
  type GameEnd,
  type Options,
  type SideCounts,
} from './story';

export interface BartlebyReport extends Report {
  end: GameEnd | null;
  bartlebys: Bartlebys;
  refusing: string[];
}

/** Stands for a side's Bartleby in a set of squares. */
const BARTLEBY = -2;

function nameOf(square: number): string {
  return square === BARTLEBY ? OWN_ROLL : squareName(square);
}

function emptyTally(): SideCounts {
  return {
    rolls: 0,
    refusals: 0,
    freezes: 0,
    passes: 0,
    waivers: 0,
    strikes: 0,
    steps: 0,
    resignedAt: null,
  };
}

/** One game of Bartleby Chess. Its arrays are by colour, and its public fields are for reading. */
export class BartlebyGame implements Game<BartlebyStory> {
  readonly game = 'bartleby';
  at = 0;
  awaiting: Awaiting | null = 'placement';
  /** A search may make moves on it, provided it unmakes them. */
  readonly board: Board;
  /** Where each Bartleby stands, or `NO_SQUARE`, and how many turns running he has refused. */
  readonly bartlebys = [NO_SQUARE, NO_SQUARE];
  readonly counts = [0, 0];
  /** What refuses without a roll on each side's present or next turn. */
  readonly frozen = [new Set<number>(), new Set<number>()];
  /** What is allowed now. */
  actions: Deed[] = [];
  /** The mover's pieces that have yet to roll this turn, and will if they are ordered to move. */
  readonly unasked = new Set<number>();
  /** The move that waits for its pieces to roll. */
  order: Move | null = null;

  private status: BartlebyStory['status'] = 'playing';
  private end: GameEnd | null = null;
  private readonly tallies = [emptyTally(), emptyTally()];
  private readonly seen = new Map<string, number>();
  private readonly moves = new Int32Array(MAX_MOVES);
  private moveCount = 0;
  private turns = 0;
  private lastMove: string | null = null;
  thisTurn = newTurn();

  constructor(
    readonly options: Options,
    private readonly onFrame?: (frame: BartlebyFrame) => void,
    start = START_FEN,
  ) {
    this.board = parseFen(start);
    this.offerPlacement(WHITE);
    this.onFrame?.(this.frame(null));
  }

  get turn(): Side {
    // Placement leaves the chess position, and so its side to move, alone.
    return SIDES[this.awaiting === 'placement' ? this.at : this.board.turn];
  }

  /** The actions that would spend the turn. */
  get turnActions(): Deed[] {
    const free = this.options.step === 'free';
    return free ? this.actions.filter(({ kind }) => kind !== 'step') : this.actions;
  }

  legal(): string[] {
    return this.actions.map(actionName).sort();
  }

  chance(seed: number): GameEvent | null {
    if (this.awaiting !== 'refusals') return null;
    const roll = (square: number): Roll =>
      rollRefusal(seed, this.board.ply, square, this.options.chance);
    return {
      type: 'refusals',
      rolls: Object.fromEntries(this.mustRoll().map((s) => [nameOf(s), roll(s)])),
    };
  }

  apply(event: GameEvent): void {
    expectEvent(this.awaiting, event);
    const answered = this.order;
    if (event.type === 'move') this.act(event.move);
    else if (event.type === 'refusals') this.roll(event.rolls);
    else if (event.type === 'resign') this.finish('resignation', opponent(event.side));
    else this.finish('agreement', null);
    this.at++;
    this.onFrame?.(this.frame(event, answered ?? this.order));
  }

  story(): BartlebyStory {
    const { status, end, options, turns } = this;
    const [white, black] = this.tallies;
    return {
      game: 'bartleby',
      status,
      end,
      options,
      turns,
      tallies: { white: { ...white }, black: { ...black } },
    };
  }

  report(): BartlebyReport {
    const { fen, bartlebys, refusing } = this.frame(null);
    const { status, awaiting, end } = this;
    return {
      game: 'bartleby',
      status,
      awaiting,
      end,
      fen,
      legal: this.legal(),
      bartlebys,
      refusing: awaiting === 'move' ? refusing.filter((name) => name !== OWN_ROLL) : [],
    };
  }

  private offerPlacement(colour: number): void {
    const rank = colour === WHITE ? 0 : 7;
    this.actions = Array.from({ length: 8 }, (_, file) => ({
      kind: 'step',
      to: squareAt(file, rank),
    }));
  }

  private act(name: string): void {
    const action = this.actions.find((each) => actionName(each) === name);
    if (!action) throw new RuleError(this.objection(name));
    if (this.awaiting === 'placement' && action.kind === 'step') {
      this.bartlebys[this.at] = action.to;
      return this.at === WHITE ? this.offerPlacement(BLACK) : this.beginTurn();
    }

    if (action.kind === 'step' && this.options.step === 'free') {
      this.step(action.to);
      this.thisTurn.stepped = true;
      this.offer();
    } else if (action.kind === 'move' && movers(action.move).some((s) => this.unasked.has(s))) {
      this.order = action.move;
      this.awaiting = 'refusals';
      this.actions = [];
    } else {
      this.play(action);
    }
  }

  private step(to: number): void {
    this.bartlebys[this.board.turn] = to;
    this.tallies[this.board.turn].steps++;
  }

  /** Ends the turn. */
  private play(action: Deed): void {
    const { board } = this;
    const { turn } = board;
    if (action.kind === 'move') {
      board.make(action.move);
    } else if (action.kind === 'strike') {
      board.makeStrike(action.to);
      this.tallies[turn].strikes++;
    } else if (action.kind === 'step') {
      this.step(action.to);
      board.makeNull();
    } else {
      board.makeNull();
      this.tallies[turn].passes++;
      this.seen.clear();
    }
    this.frozen[turn].clear();
    this.lastMove = actionName(action);
    this.turns++;
    this.beginTurn();
  }

  private objection(move: string): Reason {
    if (this.awaiting === 'placement') return { code: 'offBackRank', move };
    const action = parseAction(move);
    if (action?.kind === 'pass') return { code: 'passByChoice', move };
    if (!action || action.kind === 'strike') return { code: 'notAllowed', move };
    const mover = action.kind === 'step' ? nameOf(BARTLEBY) : action.from;
    const refused = [...this.thisTurn.refusing].map(nameOf).includes(mover);
    return refused ? { code: 'prefersNotTo', move, mover } : { code: 'notAllowed', move };
  }

  private beginTurn(): void {
    const { board } = this;
    this.thisTurn = newTurn();
    this.actions = [];
    this.unasked.clear();
    this.moveCount = generateMoves(board, this.moves, 0);
    const position = `${board.hashLow} ${board.hashHigh} ${this.bartlebys.join()}`;
    const occurrences = (this.seen.get(position) ?? 0) + 1;
    this.seen.set(position, occurrences);

    const end = ending(board, this.moveCount > 0, occurrences);
    if (end) return this.finish(end, end === 'checkmate' ? SIDES[board.turn ^ 1] : null);
    // Who may have to roll is settled now, so that a free step cannot change it.
    if (this.options.roll === 'touched') {
      for (const square of this.influenced()) if (square !== BARTLEBY) this.unasked.add(square);
    }
    if (this.mustRoll().length > 0) this.awaiting = 'refusals';
    else this.settle([]);
  }

  /** The mover's pieces and Bartleby. */
  private staff(): number[] {
    const { board } = this;
    const present = this.bartlebys[board.turn] !== NO_SQUARE;
    return [...(present ? [BARTLEBY] : []), ...squaresHeld(board, board.turn)];
  }

  private mustRoll(): number[] {
    const { order, unasked } = this;
    return order === null
      ? this.influenced().filter((square) => !unasked.has(square))
      : movers(order).filter((square) => unasked.has(square));
  }

  /** Those of the mover's staff whose willingness is up to chance. */
  private influenced(): number[] {
    return this.staff().filter(
      (square) =>
        !this.frozen[this.board.turn].has(square) &&
        (square === BARTLEBY || this.bartlebys.some((bartleby) => influences(bartleby, square))),
    );
  }

  private roll(rolls: Record<string, Roll>): void {
    const due = this.mustRoll();
    const names = due.map(nameOf);
    if (Object.keys(rolls).length !== names.length || !names.every((name) => name in rolls)) {
      throw new RuleError({ code: 'mustRoll', names: names.sort().join(', ') });
    }
    const byDie = this.options.chance === 'die';
    if (!Object.values(rolls).every((roll) => (typeof roll === 'number') === byDie)) {
      throw new RuleError({ code: 'wrongChance', chance: this.options.chance });
    }
    const refusers = due.filter((square) => refuses(rolls[nameOf(square)]));
    const tally = this.tallies[this.board.turn];
    tally.rolls += due.length;
    tally.refusals += refusers.length;
    this.thisTurn.rolls = { ...this.thisTurn.rolls, ...rolls };

    const { order } = this;
    if (order === null) return this.settle(refusers);
    this.order = null;
    if (refusers.length === 0) return this.play({ kind: 'move', move: order });
    for (const square of due) this.unasked.delete(square);
    for (const square of refusers) this.thisTurn.refusing.add(square);
    this.offer();
  }

  /** Counts Bartleby's refusal, if he refused, and works out what is allowed. */
  private settle(refusers: number[]): void {
    const { turn } = this.board;
    const frozen = this.frozen[turn];
    this.counts[turn] =
      refusers.includes(BARTLEBY) || frozen.has(BARTLEBY) ? this.counts[turn] + 1 : 0;
    if (this.counts[turn] === PATIENCE) this.resignBartleby();

    const refusing = new Set(this.staff().filter((s) => frozen.has(s) || refusers.includes(s)));
    this.tallies[turn].freezes += [...refusing].filter((s) => !refusers.includes(s)).length;
    this.thisTurn.refusing = refusing;
    for (const square of refusing) this.unasked.delete(square);
    this.offer();
  }

  private offer(): void {
    const free = this.options.step === 'free';
    const check = this.board.inCheck();
    let actions = this.pieceActions();
    if (actions.length === 0 && check) {
      this.waive();
      actions = this.pieceActions();
    }
    const steps = free || !check ? this.steps() : [];
    // A free step is no turn, so it does not stand in for a pass.
    if (actions.length === 0 && (free || steps.length === 0)) actions = [{ kind: 'pass' }];
    this.actions = [...actions, ...steps];
    this.awaiting = 'move';
  }

  private resignBartleby(): void {
    const { board, bartlebys } = this;
    const square = bartlebys[board.turn];
    bartlebys[board.turn] = NO_SQUARE;
    this.thisTurn.resigned = squareName(square);
    this.tallies[board.turn].resignedAt = board.fullmoves;
    this.frozen[board.turn].delete(BARTLEBY);
    for (const colour of [WHITE, BLACK]) {
      const frozen = this.frozen[colour];
      for (const held of squaresHeld(board, colour)) if (influences(square, held)) frozen.add(held);
      if (bartlebys[colour] !== NO_SQUARE && influences(square, bartlebys[colour]))
        frozen.add(BARTLEBY);
    }
  }

  private waive(): void {
    const { refusing } = this.thisTurn;
    for (const square of refusing) if (square !== BARTLEBY) refusing.delete(square);
    this.thisTurn.waived = true;
    this.tallies[this.board.turn].waivers++;
    this.unasked.clear();
  }

  private pieceActions(): Deed[] {
    const { board } = this;
    const { refusing } = this.thisTurn;
    const actions: Deed[] = [];
    for (const move of this.moves.subarray(0, this.moveCount)) {
      if (!movers(move).some((square) => refusing.has(square)))
        actions.push({ kind: 'move', move });
    }
    if (this.options.strikeInPlace) {
      for (const from of refusing) if (from !== BARTLEBY) actions.push(...strikes(board, from));
    }
    return actions;
  }

  private steps(): Deed[] {
    const { board, bartlebys, thisTurn } = this;
    const own = bartlebys[board.turn];
    if (own === NO_SQUARE || thisTurn.refusing.has(BARTLEBY) || thisTurn.stepped) return [];
    return bartlebySteps(own, bartlebys[board.turn ^ 1]);
  }

  private finish(end: GameEnd, winner: Side | null): void {
    this.end = end;
    this.status = winner ? `${winner}-won` : 'draw';
    this.awaiting = null;
    this.actions = [];
    this.thisTurn = newTurn();
    this.unasked.clear();
    for (const frozen of this.frozen) frozen.clear();
  }

  private frame(event: GameEvent | null, order: Move | null = null): BartlebyFrame {
    const { board, frozen, thisTurn } = this;
    const [white, black] = this.bartlebys.map((square, colour) =>
      square === NO_SQUARE ? null : { square: squareName(square), refusals: this.counts[colour] },
    );
    return {
      at: this.at,
      event,
      round: 1,
      fen: makeFen(board),
      turn: this.turn,
      check: board.inCheck(),
      lastMove: this.lastMove,
      order: order === null ? null : makeUci(order),
      bartlebys: { white, black },
      ...thisTurn,
      refusing: [...thisTurn.refusing].map(nameOf).sort(),
      unasked: [...this.unasked].map(nameOf).sort(),
      frozen: frozen
        .flatMap((set, colour) => squaresHeld(board, colour).filter((s) => set.has(s)))
        .map(nameOf),
      frozenBartleby: SIDES.find((_, colour) => frozen[colour].has(BARTLEBY)) ?? null,
      mustPass: this.actions[0]?.kind === 'pass',
    };
  }
}

function newTurn(): Pick<BartlebyFrame, 'rolls' | 'resigned' | 'waived' | 'stepped'> & {
  refusing: Set<number>;
} {
  return { rolls: {}, refusing: new Set(), resigned: null, waived: false, stepped: false };
}
