import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { Accountant } from '../../electron/simulation/accountant';
import { OddsService } from '../../electron/simulation/odds-service';
import { readyMade } from '../../electron/simulation/ready';
import { Runner } from '../../electron/simulation/runner';
import { makeFen } from '../../engine/chess/fen';
import { makeUci, toOf, type Move } from '../../engine/chess/move';
import { CitizensGame } from '../../engine/citizens/game';
import type { Scenario } from '../../engine/citizens/scenario';
import { BUILT_IN } from '../../engine/citizens/scenarios';
import type { GameEvent } from '../../engine/core/events';
import { chooseMove } from '../../engine/games/computer';
import { lifeIn } from '../../engine/games/lives';
import { DEFAULT_LEVELS, isWeaker, JUDGED_LEVELS, LEVELS } from '../../engine/players/levels';
import { anyOf, luckOf } from '../../engine/players/luck';
import type { LifeAccount } from '../../engine/simulation/life-account';
import { sum } from '../../engine/simulation/statistics';
import { lifeSeed } from '../../engine/simulation/tally';
import { countFlag } from '../base/measure';
import { report, type Suite } from '../base/suite';
import { AMERICAN } from './lives';
import { notInstalled, Peer } from './matches/peer';

/** The ready odds are of seed 1, and the judge was tuned on seed 2. */
const UNSEEN = 3;
const STARTS = [BUILT_IN[AMERICAN], BUILT_IN['born-wealthy']];
const PLAYERS = { white: { name: '' }, black: { name: '', level: DEFAULT_LEVELS.entropy } };

/** Makes Xin's move, as a person at the table would. */
type Hand = (game: CitizensGame, seed: number) => string | Promise<string>;

/** Any move that `likes`, or any at all if there is none. */
function habit(likes: (game: CitizensGame, move: Move) => boolean): Hand {
  return (game, seed) => {
    const all = [...game.moves.subarray(0, game.moveCount)];
    const liked = all.filter((move) => likes(game, move));
    const choices = liked.length > 0 ? liked : all;
    return makeUci(choices[anyOf(choices.length, luckOf(seed, game.at))]);
  };
}

const HABITS: Record<string, Hand> = {
  'grabs every capture': habit(({ board }, move) => board.squares[toOf(move)] !== 0),
  'gives every check': habit(({ board }, move) => {
    board.make(move);
    const checks = board.inCheck();
    board.unmake();
    return checks;
  }),
};

/** Stockfish's `Skill Level`, and how deep it looks. */
const WEAK_SETTINGS = [
  [0, 1],
  [3, 4],
];

async function liveByHand(scenario: Scenario, hand: Hand, seed: number): Promise<GameEvent[]> {
  const game = new CitizensGame(scenario);
  const events: GameEvent[] = [];
  while (game.awaiting) {
    const event: GameEvent = game.chance(seed) ?? {
      type: 'move',
      move: await (game.turn === 'white'
        ? hand(game, seed)
        : chooseMove(game, DEFAULT_LEVELS.entropy, seed)),
    };
    game.apply(event);
    events.push(event);
  }
  return events;
}

function reportShare(what: string, count: number, of: number, least: number): void {
  const percent = (100 * count) / of;
  report(what, `${count} of ${of}, ${percent.toFixed(0)}%`, {
    words: `${least}% or more`,
    met: percent >= least,
  });
}

export const accuracySuite: Suite = {
  about: 'the judged level on fresh lives, and its fairness to other players (--lives=15 of each)',
  long: true,
  async run(flags) {
    const lives = countFlag(flags, 'lives', 15);
    const runner = new Runner(availableParallelism(), resolve('out/main/life-tasks.js'));
    const accountant = new Accountant(new OddsService(runner, { find: readyMade }), runner);
    const waits: number[] = [];
    let lived = 0;

    async function accountsOf(scenario: Scenario, hand: Hand): Promise<LifeAccount[]> {
      const accounts = [];
      for (let life = 0; life < lives; life++) {
        const events = await liveByHand(scenario, hand, lifeSeed(UNSEEN, lived++));
        const start = performance.now();
        accounts.push(await accountant.of({ setup: lifeIn(scenario), players: PLAYERS, events }));
        waits.push(performance.now() - start);
      }
      return accounts;
    }

    for (const scenario of STARTS) {
      const judged = [];
      for (const truth of JUDGED_LEVELS) {
        const accounts = await accountsOf(scenario, (game, seed) => chooseMove(game, truth, seed));
        judged.push(...accounts.flatMap(({ plays }) => (plays ? { truth, ...plays } : [])));
      }
      const near = judged.filter(
        ({ truth, level }) => Math.abs(LEVELS.indexOf(truth) - LEVELS.indexOf(level)) <= 1,
      );
      const held = judged.filter(
        ({ truth, low, high }) => !isWeaker(truth, low) && !isWeaker(high, truth),
      );
      reportShare(`${scenario.name}, judged`, judged.length, lives * JUDGED_LEVELS.length, 80);
      reportShare('  within one rung', near.length, judged.length, 90);
      reportShare('  range holds the truth', held.length, judged.length, 85);
    }

    // These have no true level, so what they are told to expect is set beside what they win.
    async function reportFairness(name: string, hand: Hand): Promise<void> {
      for (const scenario of STARTS) {
        const accounts = await accountsOf(scenario, hand);
        const judged = accounts.filter(({ plays }) => plays);
        const levels = LEVELS.flatMap((level) => {
          const count = judged.filter(({ plays }) => plays?.level === level).length;
          return count > 0 ? `${level} ${count}` : [];
        });
        const expected = sum(judged.map(({ asPlayed }) => asPlayed)) / 100;
        const won = judged.filter((account) => account.won).length;
        report(
          `${name}, ${scenario.name}`,
          `won ${won} of ${judged.length}, told to expect ${expected.toFixed(1)} (${levels.join(', ')})`,
        );
      }
    }
    for (const [name, hand] of Object.entries(HABITS)) await reportFairness(name, hand);
    const stockfish = await Peer.start('stockfish');
    if (!stockfish) report('Stockfish', notInstalled('stockfish'));
    for (const [skill, depth] of stockfish ? WEAK_SETTINGS : []) {
      stockfish?.set({ 'Skill Level': skill });
      await reportFairness(`Stockfish at skill ${skill}, depth ${depth}`, async ({ board }) => {
        const answer = await stockfish?.ask(
          `position fen ${makeFen(board)}\ngo depth ${depth}`,
          'bestmove',
        );
        return /bestmove (\S+)/.exec(answer ?? '')?.[1] ?? '';
      });
    }
    stockfish?.quit();
    await runner.close();

    waits.sort((a, b) => a - b);
    const [median, slowest] = [waits[waits.length >> 1], waits[waits.length - 1]].map(Math.round);
    report('the account is ready in', `${median} ms at the median, and ${slowest} ms at worst`, {
      words: 'within a second',
      met: slowest <= 1000,
    });
  },
};
