import { makeCsv, type CsvRow, type Separator } from '../formats/csv';
import { USUAL_CHOICES, type Answer, type Asked } from './questions';
import { CHAPTERS, type Visit } from './visits';

/** Programs read these by their place, so a new one goes last. */
const COLUMNS = [
  ...['day', 'seconds', 'language', 'scenario', 'level', 'guess'],
  ...CHAPTERS.map((chapter) => `reached_${chapter}`),
  ...['left_at', 'moves_by_hand', 'inheritance', 'dividend', 'floor', 'answer'],
  ...['hour', 'odds', 'reached_end', 'answer_before', 'question_before', 'question_after'],
  ...['own_answer_before', 'own_answer_after', 'own_question_before', 'own_question_after'],
];

function cellsOf(
  { question, when, own, language, choice }: Answer,
  asked: Map<string, Asked>,
): CsvRow {
  const wording = asked.get(question)?.wordings[language];
  const words = wording && [wording.text, ...wording.choices].join(' | ');
  if (own) return { [`own_answer_${when}`]: choice + 1, [`own_question_${when}`]: words };
  const column = when === 'after' ? 'answer' : 'answer_before';
  return { [column]: USUAL_CHOICES[choice], [`question_${when}`]: words };
}

/** One row a visit. What was not said, or not counted then, is empty and never 0. */
export function evidenceCsv(
  visits: Visit[],
  asked: Map<string, Asked>,
  separator?: Separator,
): string {
  const rows = visits.map(({ beats, terms, changed, answers = [], ...visit }): CsvRow => {
    const row = {
      ...visit,
      ...terms,
      ...changed,
      ...Object.fromEntries(
        CHAPTERS.map((each) => [`reached_${each}`, beats && Number(beats.includes(each))]),
      ),
      seconds: Math.round(visit.seconds),
      left_at: visit.place,
      moves_by_hand: visit.moves,
      odds: visit.odds && Math.round(1000 * visit.odds) / 10,
      reached_end: visit.hour === undefined ? undefined : Number(visit.asked === 'after'),
    };
    return Object.assign(row, ...answers.map((answer) => cellsOf(answer, asked)));
  });
  return makeCsv(COLUMNS, rows, false, separator);
}
