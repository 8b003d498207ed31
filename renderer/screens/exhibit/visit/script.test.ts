import { expect, test, vi } from 'vitest';
import { muster } from '../../../../engine/chess/army';
import { nextLedger } from '../../../../engine/citizens/ledger';
import { BUILT_IN, DEFAULT_SCENARIO } from '../../../../engine/citizens/scenarios';
import { playOut } from '../../../../engine/games/computer';
import { replay } from '../../../../engine/games/games';
import { lifeIn } from '../../../../engine/games/lives';
import * as script from './script';

vi.mock('../../../base/catalogue.svelte', () => ({ catalogues: new Map() }));
vi.mock('../../../base/settings.svelte', () => ({ settings: { language: 'en' } }));

/** A lone king's one round, really played. */
function life(rules = {}, seed = 1) {
  const setup = lifeIn({ ...BUILT_IN[DEFAULT_SCENARIO], rounds: 1, ...rules });
  const events = playOut({ setup, levels: { white: 'random', black: 'novice' }, seed });
  const frames = [];
  const story = replay(setup, events, (frame) => frames.push(frame)).story();
  const say = (shot, moment) =>
    script[shot]({ story, frame: frames.at(-1), waits: false, ...moment }).join(' ');
  return { story, frames, say };
}

test('only a king in check is told of checkmate, and every trapped one why he lost', () => {
  const checks = new Set();
  for (let seed = 1; seed <= 30; seed++) {
    const { frames, say } = life({}, seed);
    if (say('ended').includes('Nobody won')) continue;
    const { check } = frames.at(-1);
    const ending = check ? 'Checkmate' : 'No move left';
    checks.add(check);
    expect(say('ended')).toContain(`${ending}: you lose this round.`);
    const why = check ? 'no move loses' : 'rule makes it a loss';
    expect(say('ended', { waits: true })).toMatch(new RegExp(`^${ending} .*${why}`));
  }
  expect(checks.size).toBe(2);
  const { say } = life({ dice: { fromRound: 1, count: 1 } });
  expect(say('ended') + say('ended', { waits: true })).not.toMatch(/checkmate/i);
});

test.each([
  ['all', 1, 0, 'Tails takes your queen', 'Your queen is gone'],
  ['all', 1, 1, 'Tails takes your 2 queens', 'Your 2 queens are gone'],
  ['all', 2, 0, 'Tails takes your 2 queens', 'Your 2 queens are gone'],
  ['survivors', 1, 1, 'Tails takes your queen', 'Your queen is gone'],
])('a coin for %s queens, with %i left and %i captured', (tailsTakes, left, taken, says, took) => {
  const { story, frames, say } = life();
  const queenCoin = { fromRound: 2, tailsTakes };
  const scenario = { ...story.scenario, rounds: 2, survivorsFromRound: 2, queenCoin };
  const [survivors, captures] = [left, taken].map((queen) => muster({ queen }));
  const ended = { ...story.rounds[0], survivors, captures };
  const rounds = [ended, { ledger: nextLedger(scenario, ended, { coin: 'tails' }) }];
  const moment = { story: { scenario, rounds }, frame: frames.at(-1) };
  expect(say('coin', moment)).toContain(says);
  expect(say('flipped', moment)).toContain(took);
});

test('a life that the dice end says so, as the board shows no trap', () => {
  expect(life({ dice: { fromRound: 1, count: 1 } }).say('over')).toContain('The dice ended');
  expect(life().say('over')).not.toContain('dice');
});

test.each([
  ['out-of-rounds', 'xin-won', /no win\. Your twin won\.$/],
  ['out-of-rounds', 'out-of-rounds', /no win\. Your twin lost too\.$/],
  ['xin-won', 'xin-won', /^You won!.* Your twin won too\.$/],
  ['xin-won', 'out-of-rounds', /^You won!.* Your twin lost\.$/],
  ['out-of-rounds', 'playing', /no win\.$/],
  ['out-of-rounds', undefined, /no win\.$/],
])('a life that ends %s beside a twin that is %s', (status, twin, words) => {
  const { story, say } = life();
  const rounds = [{ ...story.rounds[0], end: 'checkmate' }];
  expect(say('over', { story: { ...story, rounds, status }, twin })).toMatch(words);
});

test.each([
  ['no-move', 'checkmate', true],
  ['checkmate', 'no-move', true],
  ['checkmate', 'checkmate', false],
])('a life ended by %s, and a twin by %s: the stalemate rule is told: %s', (end, twinEnd, told) => {
  const { story, say } = life();
  const rounds = [{ ...story.rounds[0], end }];
  const words = say('over', { story: { ...story, rounds }, twin: 'xin-won', twinEnd });
  expect(words.includes('whoever is stalemated loses')).toBe(told);
});

test('in check, the words speak of the step that is on offer', () => {
  const { frames, say } = life();
  const frame = frames.find(({ check, turn }) => check && turn === 'white');
  expect(say('move', { frame, enough: false })).toMatch(/attacked.*arrow/);
  expect(say('move', { frame, enough: true })).toBe('Your king is attacked');
});
