/** A lesson as a table, with a row for each student. A team's members share its life's columns. */
import { pointsOf } from '../languages/figures';
import type { Books } from '../citizens/books';
import { spending } from '../citizens/budget';
import { listOf } from '../citizens/choosing';
import { makeCsv, type CsvRow, type Separator } from '../formats/csv';
import type { LifeAccount } from '../simulation/life-account';
import type { Cohort, Debrief, Life } from './debrief';
import { hasVote, type Lesson } from './lesson';
import type { CountedGame } from './refusals';
import { questionsFor, teamLabel } from './team';

/** What had to be simulated. Whatever is missing is left blank. */
export interface Simulated {
  /** The share that a team's predictions are set beside, by its number. */
  shares: Map<number, { share: number; rough?: boolean }>;
  /** By session. */
  accounts: Map<string, LifeAccount>;
}

/** As release 0.1.0 wrote them, before the wealth of each round. */
const RELEASED = [
  'group',
  'session',
  'name',
  'scenario',
  'predicted_percent',
  'simulated_percent',
  'result',
  'rounds',
  'rules_granted',
  'rules_forfeited',
  'luck_lost_to_coin',
  'luck_rounds_lost_to_dice',
  'choices_captured',
  'choices_promoted',
  'choices_lost',
  'reflection',
];

const ADDED = [
  'chance_born_even',
  'chance_at_birth',
  'chance_now',
  'points_start',
  'points_own',
  'points_own_margin',
  'points_luck',
  'moves_by_hand',
  'moves',
  'odds_xin_level',
  'odds_entropy_level',
  'odds_rough',
  'lesson',
  'team',
  'handed_in',
];

const OF_KIND: Record<Lesson['kind'], string[]> = {
  lives: [],
  budget: ['pawns_spent'],
  society: ['estate_tax'],
  refusals: ['strike_in_place', 'turns_refused'],
};

/** Where students play both sides, and so may swap. */
const SECOND = ['second_session', 'second_result', 'second_moves_by_hand'];

/** After the answers, so that no column of 0.2.0 moves. */
const LAST = ['team_label', 'rules_topped_up', 'rules_paid', 'held_at_end'];

const AS_PLAYED = [
  'plays_level',
  'plays_low',
  'plays_high',
  'chance_as_played',
  'chance_as_played_other_start',
];

const BALLOT = ['vote_before', 'fairness', 'vote_after'];

/** Every head has one, so that a row's books balance. */
const BOOK_COLUMNS = Object.entries({
  granted: 'rules_granted',
  toppedUp: 'rules_topped_up',
  paid: 'rules_paid',
  forfeited: 'rules_forfeited',
  lostToCoin: 'luck_lost_to_coin',
  captured: 'choices_captured',
  promoted: 'choices_promoted',
  lost: 'choices_lost',
} satisfies Record<keyof Books, string>) as [keyof Books, string][];

function lifeColumns({ books, ...life }: Life, { scenario }: Cohort, lesson: Lesson): CsvRow {
  const spent = lesson.kind === 'budget' ? spending(lesson.scenarios[0], scenario) : null;
  return {
    session: life.id,
    scenario: scenario.name,
    result: life.status,
    rounds: life.wealth.length,
    ...Object.fromEntries(BOOK_COLUMNS.map(([head, column]) => [column, books[head]])),
    luck_rounds_lost_to_dice: life.roundsLostToDice,
    held_at_end: life.held,
    offers_chosen: listOf(scenario, life.way),
    ...Object.fromEntries(life.wealth.map((wealth, round) => [`wealth_${round + 1}`, wealth])),
    ...(!life.roundsEntered && { moves_by_hand: life.movesByHand, moves: life.moves }),
    rounds_at_real_board: life.roundsEntered,
    throws_entered: life.throwsEntered,
    pawns_spent: Number.isFinite(spent) ? spent : null,
  };
}

function gameColumns(game: CountedGame): CsvRow {
  return {
    session: game.id,
    result: game.status,
    moves_by_hand: game.movesByHand,
    moves: game.turns,
    strike_in_place: game.options.strikeInPlace ? 'yes' : 'no',
    turns_refused: game.refused,
    throws_entered: game.throwsEntered,
  };
}

function accountColumns(account: LifeAccount | undefined): CsvRow {
  if (!account) return {};
  return {
    chance_born_even: account.even,
    chance_at_birth: account.birth,
    chance_now: account.now,
    points_start: account.start,
    odds_xin_level: account.levels.xin,
    odds_entropy_level: account.levels.entropy,
    odds_rough: account.rough ? 'yes' : 'no',
    plays_level: account.plays?.level,
    plays_low: account.plays?.low,
    plays_high: account.plays?.high,
    // Without the moves, play cannot be told from luck.
    ...(!account.roundsEntered && {
      points_own: account.own,
      points_own_margin: account.margin,
      points_luck: account.luck,
      chance_as_played: account.starts.born.wins,
      chance_as_played_other_start: account.starts.other.wins,
    }),
  };
}

export function gradebookCsv(
  lesson: Lesson,
  { teams, cohorts, games }: Debrief,
  { shares, accounts }: Simulated,
  separator?: Separator,
): string {
  const { group, title, kind } = lesson;
  const questions = questionsFor(lesson, teams);
  const played: CsvRow[] = [
    ...cohorts.flatMap((cohort) =>
      cohort.lives.map((life) => ({
        team: life.team,
        ...lifeColumns(life, cohort, lesson),
        ...accountColumns(accounts.get(life.id)),
      })),
    ),
    ...games.map((game) => ({ team: game.team, ...gameColumns(game) })),
  ];
  const reflection = questions.find(({ when }) => when === 'after');
  const rows = teams.flatMap(({ students, tax, finished }, index) => {
    const team = index + 1;
    const [first, second]: (CsvRow | undefined)[] = played.filter((row) => row.team === team);
    const { share, rough } = shares.get(team) ?? {};
    return students.map(({ name, prediction, answers, voteBefore, fairness, voteAfter }) => ({
      ...first,
      group,
      name,
      predicted_percent: prediction,
      simulated_percent: share === undefined ? null : pointsOf(share),
      ...(rough && { odds_rough: 'yes' }),
      reflection: reflection && answers[reflection.id],
      lesson: title,
      team,
      team_label: teamLabel(teams[index]),
      handed_in: finished ? 'yes' : 'no',
      estate_tax: tax,
      vote_before: voteBefore,
      fairness,
      vote_after: voteAfter,
      second_session: second?.session,
      second_result: second?.result,
      second_moves_by_hand: second?.moves_by_hand,
      ...Object.fromEntries(
        questions.flatMap(({ id, text }, place) => [
          [`question_${place + 1}`, text],
          [`answer_${place + 1}`, answers[id]],
        ]),
      ),
    }));
  });
  const longest = Math.max(0, ...cohorts.map(({ scenario }) => scenario.rounds));
  const columns = [
    ...RELEASED,
    ...Array.from({ length: longest }, (_, round) => `wealth_${round + 1}`),
    ...ADDED,
    ...OF_KIND[kind],
    ...(lesson.opponent ? [] : SECOND),
    ...questions.flatMap((_, place) => [`question_${place + 1}`, `answer_${place + 1}`]),
    ...LAST,
    ...BOOK_COLUMNS.map(([, column]) => column),
    ...AS_PLAYED,
    ...(cohorts.some(({ scenario }) => scenario.offers) ? ['offers_chosen'] : []),
    ...(hasVote(lesson) ? BALLOT : []),
    ...(lesson.real ? ['rounds_at_real_board', 'throws_entered'] : []),
  ];
  return makeCsv([...new Set(columns)], rows, false, separator);
}
