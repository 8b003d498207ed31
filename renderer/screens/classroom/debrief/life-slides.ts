/** The steps of a lesson in which teams live lives: by lot or choice, or under their own policies. */
import { fromStart, pairKey } from '../../../../engine/citizens/account/starts';
import { rulesKey } from '../../../../engine/citizens/identity';
import { granted } from '../../../../engine/citizens/ledger';
import { cohortResults, type Cohort } from '../../../../engine/classroom/debrief';
import { isOfChoices } from '../../../../engine/classroom/lesson';
import { rank } from '../../../../engine/classroom/ranking';
import type { Odds, Question } from '../../../../engine/simulation/odds';
import type { WayOdds } from '../../../../engine/simulation/ways';
import { list, scenarioName, t, toldApart } from '../../../base/messages';
import { figureOf, shareOf, whomOf } from '../../../ui/odds/wording';
import BornTwice from './BornTwice.svelte';
import { tellClass } from './class-account';
import type { Debriefing } from './debriefing.svelte';
import Endings from './Endings.svelte';
import Guesses, { type GuessRow } from './Guesses.svelte';
import Hundreds from './Hundreds.svelte';
import League from './League.svelte';
import Lines from './Lines.svelte';
import { cohortColour, pagesOf, slide, type Slide } from './slide';
import Spans from './Spans.svelte';
import { policyInWords, teamsName } from './wording';

interface Row {
  label: string;
  detail: string;
  colour: string;
  cohort: Cohort;
  predictions: number[];
  question: Question;
  odds: Odds | undefined;
}

function rowsOf({ found: { lesson, cohorts, teams }, questions, odds }: Debriefing): Row[] {
  const policies = lesson.kind === 'budget';
  const names = toldApart(cohorts.map(({ scenario }) => scenarioName(scenario)));
  const rows = cohorts.map((cohort, index) => ({
    label: policies
      ? teamsName(
          teams,
          cohort.lives.map(({ team }) => team),
        )
      : names[index],
    detail: policies
      ? policyInWords(lesson.scenarios[0], cohort.scenario)
      : cohort.byPeople
        ? t('history.people2')
        : '',
    colour: cohortColour(policies ? 0 : index),
    cohort,
    predictions: cohort.predictions,
    question: questions[index],
    odds: odds.at(index),
  }));
  return policies ? rows.sort((a, b) => a.cohort.lives[0].team - b.cohort.lives[0].team) : rows;
}

function happened(rows: Row[]): Slide[] {
  const words = { title: t('debrief.happened'), note: t('debrief.few') };
  return pagesOf(rows, 4).map((page) => slide(words, Endings, { rows: page }));
}

function opening(rows: Row[], lead: string): Slide[] {
  const predicted = { title: t('debrief.predicted'), lead, note: t('debrief.dots') };
  return [
    ...pagesOf(rows, 4).map((page) => slide(predicted, Guesses, { rows: page })),
    ...happened(rows),
  ];
}

function oddsNote(rows: Pick<Row, 'odds'>[]): string {
  const whom = new Set(rows.flatMap(({ odds }) => (odds ? whomOf(odds) : [])));
  return [...whom, t('model')].join(' ');
}

function withTruth(row: Omit<Row, 'cohort'>): GuessRow {
  return { ...row, truth: { share: shareOf(row.odds), text: figureOf(row.odds) } };
}

/** Boards cannot play on paper, so there the odds are drawn behind the predictions. */
function hundreds(rows: Omit<Row, 'cohort'>[], paper: boolean): Slide[] {
  return pagesOf(rows, paper ? 4 : 2).map((page) => {
    const words = { title: t('debrief.hundred'), note: oddsNote(page) };
    if (!paper) return slide(words, Hundreds, { rows: page });
    return slide({ ...words, lead: t('debrief.against') }, Guesses, { rows: page.map(withTruth) });
  });
}

/** A slide for each pair of starts. A rich life and the poor one that is its twin share theirs. */
function bornTwice(rows: Row[], { accounts }: Debriefing): Slide[] {
  const pairs = Map.groupBy(
    rows.filter(({ cohort }) => cohortResults(cohort).finished > 0),
    ({ cohort: { scenario } }) => pairKey(scenario),
  );
  return [...pairs.values()].map((pair) => {
    const found = pair
      .flatMap(({ cohort }) => cohort.lives)
      .filter(({ status }) => status !== 'playing')
      .map(({ id }) => accounts.get(id));
    const army = granted(pair[0].cohort.scenario, 1);
    const told = found.every((each) => each !== undefined) ? tellClass(found, army) : undefined;
    const names = pairs.size > 1 ? `${list(pair.map(({ label }) => label))} · ` : '';
    const lead = names + t('debrief.luck');
    return slide({ title: t('debrief.bornTwice'), lead, note: told?.note }, BornTwice, {
      starts: told?.starts,
      army,
      sentence: told?.sentence ?? t('debrief.waiting'),
    });
  });
}

/** A slide for each life that the lesson offers, from its three starts, whether or not they were drawn. */
function spans(rows: Row[], { ranges }: Debriefing): Slide[] {
  const finished = rows.filter(({ cohort }) => cohortResults(cohort).finished > 0);
  const alike = Map.groupBy(finished, ({ cohort }) => rulesKey(fromStart(cohort.scenario, 'poor')));
  const share = ({ won, lives }: WayOdds): number => won / lives;
  return [...alike.values()].map((group) => {
    const found = group
      .flatMap(({ cohort }) => cohort.lives)
      .flatMap(({ id }) => ranges.get(id) ?? []);
    const bands = (found.at(0)?.starts ?? []).map(({ start, worst, best }, place) => {
      const ways = found
        .filter(({ own }) => own === start)
        .map(({ starts }) => share(starts[place].own));
      return {
        label: t('choices.start', { start }),
        colour: cohortColour(place),
        worst: Math.min(share(worst), ...ways),
        best: Math.max(share(best), ...ways),
        ways,
      };
    });
    const lead = t(bands.length > 0 ? 'vote.waysLead' : 'debrief.waiting');
    const note = `${t('vote.waysNote')} ${t('model')}`;
    return slide({ title: t('vote.waysTitle'), lead, note }, Spans, { rows: bands });
  });
}

/** Few, since the votes and the real lives must fit the same minutes. */
function choiceSlides(rows: Row[], debriefing: Debriefing): Slide[] {
  const words = {
    title: t('debrief.predicted'),
    lead: t('lesson.predict.lives'),
    note: t('vote.noOffers'),
  };
  return [
    ...happened(rows),
    slide(words, Guesses, { rows: rows.map(withTruth) }),
    ...spans(rows, debriefing),
  ];
}

export function lifeSlides(debriefing: Debriefing, paper: boolean): Slide[] {
  const rows = rowsOf(debriefing);
  if (rows.length === 0) return [];
  if (isOfChoices(debriefing.found.lesson)) return choiceSlides(rows, debriefing);
  return [
    ...opening(rows, t('lesson.predict.lives')),
    slide({ title: t('debrief.everyLife'), note: t('debrief.linesNote') }, Lines, { rows }),
    ...hundreds(rows, paper),
    ...bornTwice(rows, debriefing),
  ];
}

export function policySlides(debriefing: Debriefing, paper: boolean): Slide[] {
  const rows = rowsOf(debriefing);
  if (rows.length === 0) return [];
  const base = debriefing.odds.at(rows.length);
  const odds = rows.flatMap((row) => row.odds ?? []);
  const found = odds.length === rows.length ? rank(odds) : null;
  const places = found?.places;
  const league =
    places?.map(({ index, share, best, worst }) => ({
      ...rows[index],
      place: best === worst ? `${best}` : t('debrief.places', { best, worst }),
      share,
      text: figureOf(odds[index]),
    })) ?? rows.map((row) => ({ ...row, place: '…', share: 0, text: '…' }));
  const shared = places?.find(({ best, worst }) => best < worst);
  const ranking = {
    title: t('debrief.ranking'),
    lead: found
      ? t('debrief.rankingBasis', { lives: found.lives, figure: figureOf(base) })
      : t('debrief.waiting'),
    note: [
      shared && t('debrief.rankingRange', { best: shared.best, worst: shared.worst }),
      t('model'),
    ]
      .filter(Boolean)
      .join(' '),
  };
  const untouched = {
    label: t('debrief.noPolicy'),
    detail: '',
    colour: cohortColour(1),
    predictions: [],
    question: debriefing.questions[rows.length],
    odds: base,
  };
  return [
    ...opening(rows, t('lesson.predict.budget')),
    ...pagesOf(league, 8).map((page) =>
      slide(ranking, League, { rows: page, base: found && shareOf(base) }),
    ),
    ...hundreds([untouched, ...(paper ? rows : found ? [league[0]] : [])], paper),
  ];
}
