/** The figures that the notes of the society and Bartleby lessons quote, found by playing them. */
import { writeFileSync } from 'node:fs';
import { wholePercent } from '../engine/languages/figures';
import { BOTH_READINGS, type Options } from '../engine/bartleby/story';
import { BUILT_IN, DEFAULT_SCENARIO } from '../engine/citizens/scenarios';
import { countGame, tellingRefusals } from '../engine/classroom/refusals';
import { gameWith } from '../engine/games/bartleby';
import { playOut } from '../engine/games/computer';
import { moduleOf } from '../engine/games/games';
import { newSession, type Session } from '../engine/games/session';
import { ENGINE_VERSION } from '../engine/simulation/odds';
import { sum } from '../engine/simulation/statistics';
import { liveToEnd } from '../engine/society/life';
import {
  childrenWin,
  judgeGap,
  losersChildrenWin,
  richestTenthGet,
  winnersChildrenWin,
  type Measure,
} from '../engine/society/measures';
import { USUAL } from '../engine/society/plan';
import { asSimulated, firstBirths, passDown, type Generation } from '../engine/society/society';
import { report, type Suite } from './base/suite';

const FILE = 'engine/classroom/lesson-figures.json';

function liveSociety(families: number, estateTax: number): Generation[] {
  const shared = { scenario: BUILT_IN[DEFAULT_SCENARIO], levels: USUAL.levels, seed: 1 };
  const society: Generation[] = [];
  let births = firstBirths(families);
  for (let generation = 0; generation < USUAL.generations; generation++) {
    const endings = births.born.map((born, family) =>
      liveToEnd(asSimulated({ ...shared, generation, family, born })),
    );
    society.push({ ...births, endings });
    const estates = endings.map(({ estate }) => estate);
    births = passDown(estates, births.pool, { estateTax, heirs: USUAL.heirs });
  }
  return society;
}

function societyFigures(families: number): Record<string, number | string> {
  const [untaxed, taxed] = [0, 50].map((tax) => liveSociety(families, tax));
  const both = (name: string, measure: Measure): Record<string, number> => ({
    [name]: wholePercent(measure(untaxed) ?? 0),
    [`${name}Taxed`]: wholePercent(measure(taxed) ?? 0),
  });
  return {
    ...both('children', childrenWin),
    ...both('winners', winnersChildrenWin),
    ...both('others', losersChildrenWin),
    ...both('richest', richestTenthGet),
    difference: judgeGap(childrenWin, taxed, untaxed).size,
  };
}

interface Played {
  turns: number;
  refused: number;
  session: Session;
}

function playBartleby(games: number, options: Options): Played[] {
  const setup = gameWith(options);
  const levels = moduleOf(setup).standIns(setup);
  const players = { white: { name: '' }, black: { name: '' } };
  return Array.from({ length: games }, (_, index) => {
    const seed = index + 1;
    const events = playOut({ setup, levels, seed });
    const session = newSession({ id: `${seed}`, setup, events, players, seed }, 0);
    const counted = countGame(session);
    return counted ? [{ ...counted, session }] : [];
  }).flat();
}

const refusedIn = (games: Played[]): number =>
  wholePercent(sum(games.map(({ refused }) => refused)) / sum(games.map(({ turns }) => turns)));

const quantile = (values: number[], at: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(at * values.length)];

const bothReadings = (gamesOfEach: number): Played[][] =>
  BOTH_READINGS.map((options) => playBartleby(gamesOfEach, options));

function refusalFigures([guarding, striking]: Played[][]): Record<string, number> {
  const games = [...guarding, ...striking];
  const rates = games.map((game) => refusedIn([game]));
  const lengths = games.map(({ turns }) => turns);
  return {
    games: games.length,
    refused: refusedIn(games),
    readingsApart: Math.abs(refusedIn(guarding) - refusedIn(striking)),
    low: quantile(rates, 0.1),
    high: quantile(rates, 0.9),
    turns: quantile(lengths, 0.5),
  };
}

/** The same work in miniature, which a test repeats to learn whether the file is still true. */
export function fingerprint(): object {
  return {
    engine: ENGINE_VERSION,
    society: societyFigures(3),
    refusals: refusalFigures(bothReadings(1)),
  };
}

export const lessonFigures: Suite = {
  about: `what the ready lessons tell teachers to expect, written to ${FILE}`,
  long: true,
  run() {
    const games = bothReadings(100);
    // Reviewing a game takes seconds, so the fingerprint leaves this figure out.
    const telling = games.flat().filter(({ session }) => tellingRefusals(session).length > 0);
    const figures = {
      society: societyFigures(USUAL.families),
      refusals: { ...refusalFigures(games), telling: telling.length },
    };
    for (const [lesson, each] of Object.entries(figures)) report(lesson, JSON.stringify(each));
    writeFileSync(FILE, `${JSON.stringify({ ...figures, fingerprint: fingerprint() }, null, 2)}\n`);
  },
};
