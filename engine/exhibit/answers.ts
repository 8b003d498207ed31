/** Answers before and after, and what they can bear. */
import { isSameQuestion, type Asked } from './questions';
import type { Visit } from './visits';

/** With fewer who answered both times, nothing is said of a change. */
export const ENOUGH_PAIRS = 30;

/** How often chance alone may pass for a change, in all of a question's choices together. */
const FALSE_ALARMS = 0.05;

export interface Answers extends Asked {
  /** The first and last day on which it was answered. */
  from: string;
  to: string;
  /** Visits that answered both times, and only once. */
  pairs: number;
  onlyBefore: number;
  onlyAfter: number;
  /** Among the pairs. `changed` says that the difference is more than chance would make. */
  choices: { before: number; after: number; changed: boolean }[];
}

/** McNemar's exact test: the chance of so uneven a split, were each switch as likely one way as the other. */
export function chanceOfSplit(gained: number, lost: number): number {
  const switched = gained + lost;
  // In logarithms, since one half to the power of thousands is nought to a computer.
  let term = -switched * Math.LN2;
  let tail = 0;
  for (let count = 0; count <= Math.min(gained, lost); count++) {
    tail += Math.exp(term);
    term += Math.log((switched - count) / (count + 1));
  }
  return Math.min(1, 2 * tail);
}

interface Reply {
  day: string;
  before?: number;
  after?: number;
}

function sumUp(question: Asked, replies: Reply[]): Answers {
  const pairs = replies.filter(({ before, after }) => before !== undefined && after !== undefined);
  const [{ choices }] = Object.values(question.wordings);
  // Of two choices, one gains what the other loses, so that is one test.
  const tests = choices.length > 2 ? choices.length : 1;
  const days = replies.map(({ day }) => day).sort();
  return {
    ...question,
    from: days[0],
    to: days[days.length - 1],
    pairs: pairs.length,
    onlyBefore: replies.filter(({ after }) => after === undefined).length,
    onlyAfter: replies.filter(({ before }) => before === undefined).length,
    choices: choices.map((_, choice) => {
      const before = pairs.filter((pair) => pair.before === choice).length;
      const after = pairs.filter((pair) => pair.after === choice).length;
      const kept = pairs.filter((pair) => pair.before === choice && pair.after === choice).length;
      const unlikely = chanceOfSplit(after - kept, before - kept) < FALSE_ALARMS / tests;
      return { before, after, changed: pairs.length >= ENOUGH_PAIRS && unlikely };
    }),
  };
}

/** One for each wording that was answered, ours first. `asked` is by id, the oldest first. */
export function answersOf(visits: Visit[], asked: Map<string, Asked>): Answers[] {
  const answered = new Set(visits.flatMap(({ answers = [] }) => answers.map((a) => a.question)));
  const groups: { question: Asked; replies: Map<Visit, Reply> }[] = [];
  const repliesTo = new Map<string, Map<Visit, Reply>>();
  for (const [id, each] of asked) {
    if (!answered.has(id)) continue;
    let group = groups.find(({ question }) => isSameQuestion(question, each));
    if (!group) groups.push((group = { question: each, replies: new Map() }));
    group.question = { ...each, wordings: { ...group.question.wordings, ...each.wordings } };
    repliesTo.set(id, group.replies);
  }
  for (const visit of visits) {
    for (const { question, when, choice } of visit.answers ?? []) {
      const replies = repliesTo.get(question);
      replies?.set(visit, { ...replies.get(visit), day: visit.day, [when]: choice });
    }
  }
  return groups
    .map(({ question, replies }) => sumUp(question, [...replies.values()]))
    .sort((a, b) => Number(a.kind === 'own') - Number(b.kind === 'own'));
}
