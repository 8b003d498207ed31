/** What a lesson asks every student, in the order it is asked, as the projector can show it. */
import { rulesKey } from '../../../../engine/citizens/identity';
import { hasVote, startsOf, type Lesson } from '../../../../engine/classroom/lesson';
import type { Student, Team } from '../../../../engine/classroom/team';
import { RATINGS, VOTES } from '../../../../engine/classroom/vote';
import { isLife } from '../../../../engine/games/lives';
import { scenarioName, t, toldApart } from '../../../base/messages';
import { answersTo } from '../debrief/answers';
import Counts from '../debrief/Counts.svelte';
import { answerSlides } from '../debrief/deck';
import Guesses from '../debrief/Guesses.svelte';
import { passagesOf } from '../debrief/passages';
import { cohortColour, pagesOf, slide, type Slide } from '../debrief/slide';

export interface Poll {
  id: string;
  title: string;
  answered: number;
  /** Where students answer in words, the keys of their answers. */
  keys?: string[];
  /** What was said. Of answers in words, only those with these keys. */
  results: (keys: string[]) => Slide[];
}

const TITLE_WIDTH = 130;

const studentsOf = (teams: Team[]): Student[] => teams.flatMap(({ students }) => students);

function ballot(teams: Team[], id: 'voteBefore' | 'fairness' | 'voteAfter', title: string): Poll {
  const options =
    id === 'fairness'
      ? RATINGS.map((value) => ({ value, name: t(`vote.fair.${value}`) }))
      : VOTES.map((value) => ({ value, name: t(`vote.${value}`) }));
  const said = studentsOf(teams).flatMap((student) => student[id] ?? []);
  const counts = options.map(({ value }) => said.filter((each) => each === value).length);
  const most = Math.max(1, ...counts);
  const cells = counts.map((count) => [{ text: t('vote.count', { count }), share: count / most }]);
  const table = {
    columns: options.map(({ name }) => name),
    rows: [{ label: t('vote.everyone'), cells }],
  };
  return { id, title, answered: said.length, results: () => [slide({ title }, Counts, table)] };
}

/** Guesses about different starts answer different questions, so each start has its own row. */
function predictions(lesson: Lesson, teams: Team[]): Poll {
  const title = t(`lesson.predict.${lesson.kind}`);
  const guessesOf = (some: Team[]): number[] =>
    studentsOf(some).flatMap(({ prediction }) => prediction ?? []);
  const starts = lesson.kind === 'lives' ? startsOf(lesson).filter(isLife) : [];
  const names = toldApart(starts.map(({ scenario }) => scenarioName(scenario)));

  function results(): Slide[] {
    const groups = starts.map(({ scenario }, place) => ({
      label: names[place],
      teams: teams.filter(
        ({ setup }) => setup && isLife(setup) && rulesKey(setup.scenario) === rulesKey(scenario),
      ),
    }));
    const rows = (groups.length > 0 ? groups : [{ label: t('vote.everyone'), teams }]).map(
      ({ label, teams }, place) => ({
        label,
        colour: cohortColour(place),
        predictions: guessesOf(teams),
      }),
    );
    return pagesOf(rows, 4).map((page) => slide({ title }, Guesses, { rows: page }));
  }

  return { id: 'prediction', title, answered: guessesOf(teams).length, results };
}

export function pollsOf(lesson: Lesson, teams: Team[]): Poll[] {
  const questions = answersTo(lesson, teams).map((asked, place) => ({
    id: `question ${place}`,
    title: passagesOf(asked.question, TITLE_WIDTH)[0],
    answered: asked.answers.length,
    keys: asked.answers.map(({ key }) => key),
    results: (keys: string[]) => answerSlides(asked, keys),
  }));
  const early = lesson.questions.filter(({ when }) => when === 'before').length;
  const votes = (...polls: Poll[]): Poll[] => (hasVote(lesson) ? polls : []);
  return [
    ...votes(ballot(teams, 'voteBefore', t('vote.which'))),
    predictions(lesson, teams),
    ...questions.slice(0, early),
    ...votes(
      ballot(teams, 'fairness', t('vote.howFair')),
      ballot(teams, 'voteAfter', t('vote.againTitle')),
    ),
    ...questions.slice(early),
  ];
}
