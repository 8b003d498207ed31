import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { wealth } from '../../../engine/chess/army';
import { STARTS } from '../../../engine/citizens/account/starts';
import { usualLevels } from '../../../engine/citizens/scenario';
import { BUILT_IN } from '../../../engine/citizens/scenarios';
import { makePatch } from '../../../engine/core/story-patch';
import { nextEvent } from '../../../engine/games/computer';
import { replay } from '../../../engine/games/games';
import { lifeIn } from '../../../engine/games/lives';
import { t } from '../../base/messages';
import { cardsOf } from '../../games/citizens/offer-cards';
import { opensRound } from '../../table/staging';
import { Table } from '../../table/table';
import { research } from '../../ui/real-lives/wording';
import { Director } from '../exhibit/visit/director';
import * as visit from '../exhibit/visit/script';
import { changesIn } from '../exhibit/visit/changes';
import { FILM, REPLAY_TIME } from './pacing';
import * as say from './script';

vi.mock('../../base/catalogue.svelte', () => ({ catalogues: new Map() }));
vi.mock('../../base/settings.svelte', () => ({ settings: { language: 'en', realLives: null } }));
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const MS_A_WORD = 60_000 / 150;
const WAITING = { ...visit, ...say };

/** Lives a life on the real rules, taking the first offer within reach. Time is the film's alone. */
async function live(scenario, seed) {
  const setup = lifeIn(scenario);
  const { xin: white, entropy: black } = usualLevels(scenario);
  const frames = [];
  const game = replay(setup, [], (frame) => frames.push(frame));
  const now = () => {
    const { at, turn, awaiting } = game;
    return { at, turn, awaiting, legal: [], full: false, frames: frames.splice(0) };
  };
  async function act(_at, intent) {
    const before = game.story();
    for (let step = 0; step < (intent.steps ?? 1) && game.awaiting; step++) {
      game.apply(intent.type === 'choice' ? intent : nextEvent(game, { white, black }, seed));
      if (!frames.at(-1).event || opensRound(game.awaiting)) break;
    }
    return { ...now(), patch: makePatch(before, game.story()) };
  }
  const head = { setup, players: { white: {}, black: { level: black } } };
  const table = new Table(
    { ...now(), head, story: game.story() },
    { act, game: { hasRounds: true } },
  );
  const seen = new Set();
  const theatre = { seen: (cue) => seen.has(cue), saw: (cue) => seen.add(cue), sound() {} };
  const director = new Director(table, theatre, FILM);
  const moment = () => ({ story: table.view.story, frame: table.frame, waits: true });

  const read = [...visit.you(moment()), ...say.born(moment())];
  const began = Date.now();
  void director.run();
  for (;;) {
    await vi.advanceTimersByTimeAsync(0);
    if (director.time !== null) {
      await vi.advanceTimersToNextTimerAsync();
      continue;
    }
    read.push(...WAITING[director.cue](moment()));
    if (director.cue === 'over') return { read, film: Date.now() - began, story: game.story() };
    if (director.cue !== 'choose') director.next();
    else {
      const cards = cardsOf(scenario, game.story().pending);
      for (const { title, barred = '', pays, gets } of cards)
        read.push(title, barred, ...[...pays, ...gets].map(({ text }) => text));
      await director.choose(cards.find(({ barred }) => !barred).offer);
    }
  }
}

/** The sentences of the pages before and after the life. */
function pages({ scenario, rounds }) {
  const figure = (won) => ({ won, lives: 100 });
  const starts = [
    { start: 'poor', best: { ...figure(1), way: [1, 1, 1, 1] } },
    {},
    { worst: figure(50) },
  ];
  const ranges = { settled: true, starts, ways: 36, everyWay: true, levels: usualLevels(scenario) };
  const choices = rounds
    .filter(({ ledger }) => ledger.choice)
    .map(({ number, ledger }) => ({ round: number, wanted: ledger.choice.offer, outcome: 'same' }));
  const { answer, verdict } = research([{ label: '', wins: 3 }]);
  return [
    ...['choices.title', 'choices.lead', 'choices.lot'].map((key) => t(key)),
    ...['ranges.title', 'ranges.band', 'ranges.own'].map((key) => t(key)),
    ...STARTS.map(say.startName),
    say.rangesLead(ranges),
    say.bestWay(scenario, { ...ranges, own: 'poor' }),
    say.rangesNote(ranges),
    t('replay.title', { start: 'poor' }),
    t('replay.lead'),
    ...say.replayRows(scenario, { choices }).flatMap(({ chosen, there }) => [chosen, there]),
    ...['title', 'lead', 'fifths', 'question', 'even', 'apart'].map((key) => t(`real.${key}`)),
    answer,
    verdict,
  ];
}

test.each(STARTS)(
  'a whole life born %s takes under five minutes, and its film adds up',
  async (start) => {
    const scenario = BUILT_IN[`choices-${start}`];
    let life;
    // The longest kind of life: one that reaches its last round.
    for (let seed = 1; life?.story.rounds.length !== scenario.rounds; seed++)
      life = await live(scenario, seed);
    const { read, film, story } = life;

    const words = [...read, ...pages(story)].join(' ').match(/\S+/g).length;
    expect(words * MS_A_WORD + film + REPLAY_TIME).toBeLessThan(5 * 60_000);

    for (const round of story.rounds.slice(1)) {
      const change = changesIn(story, round.number).reduce(
        (sum, { way, pieces }) => sum + { gained: 1, lost: -1, saved: 0 }[way] * wealth(pieces),
        0,
      );
      const [before, after] = [story.rounds[round.number - 2].ledger, round.ledger];
      const borrowed = Math.max(0, after.lasting.debt - before.lasting.debt);
      expect(wealth(before.army) + change + borrowed).toBe(wealth(after.army));
    }
  },
  60_000,
);
