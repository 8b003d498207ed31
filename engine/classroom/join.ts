/** Changing a team's work, and joining two copies of it, in any order and without a clock. */
import { canonical } from '../formats/canonical';
import { either, joinNames, joinTexts } from '../records/reconcile';
import { MOST_STUDENTS, type Student, type Team } from './team';

const predictionKey = (student: string): string => `${student} prediction`;
const answerKey = (student: string, question: string): string => `${student} answer ${question}`;

/** Every field that can be changed, under the name by which its edits are counted. */
function fieldsOf({ setup, tax, leftOut, students }: Team): Map<string, unknown> {
  const fields = new Map<string, unknown>(Object.entries({ setup, tax, leftOut }));
  for (const { id, prediction, answers } of students) {
    fields.set(predictionKey(id), prediction);
    for (const [question, text] of Object.entries(answers))
      fields.set(answerKey(id, question), text);
  }
  return fields;
}

/** The team with these changes, which will prevail over every earlier copy. */
export function edited(team: Team, changes: Partial<Team>): Team {
  const next = { ...team, ...changes, edits: { ...team.edits } };
  const before = fieldsOf(team);
  for (const [key, value] of fieldsOf(next)) {
    if (canonical(value ?? null) !== canonical(before.get(key) ?? null))
      next.edits[key] = (team.edits[key] ?? 0) + 1;
  }
  return next;
}

/** Of each field, the more edited. Two answers that were edited as often are both kept. */
export function joinTeams(a: Team, b: Team): Team {
  function later<Value>(
    key: string,
    ofA: Value,
    ofB: Value,
    both: (x: Value, y: Value) => Value,
  ): Value {
    const lead = (a.edits[key] ?? 0) - (b.edits[key] ?? 0);
    return lead === 0 ? both(ofA, ofB) : lead > 0 ? ofA : ofB;
  }

  function joinStudents(id: string): Student {
    const [x, y] = [a, b].map(({ students }) => students.find((each) => each.id === id));
    const prediction = later(predictionKey(id), x?.prediction, y?.prediction, either);
    const answers = Object.keys({ ...x?.answers, ...y?.answers }).map((question) => [
      question,
      later(answerKey(id, question), x?.answers[question], y?.answers[question], joinTexts) ?? '',
    ]);
    return {
      id,
      name: joinNames(x?.name ?? '', y?.name ?? ''),
      ...(prediction !== undefined && { prediction }),
      answers: Object.fromEntries(answers),
    };
  }

  const ids = new Set([...a.students, ...b.students].map(({ id }) => id));
  const setup = later('setup', a.setup, b.setup, either);
  const tax = later('tax', a.tax, b.tax, either);
  const leftOut = later('leftOut', a.leftOut, b.leftOut, either);
  const [lesson, group, code] = (['lesson', 'group', 'code'] as const).map(
    (field) => [a[field], b[field]].sort()[0],
  );
  const edits = Object.keys({ ...a.edits, ...b.edits }).map((key) => [
    key,
    Math.max(a.edits[key] ?? 0, b.edits[key] ?? 0),
  ]);
  return {
    id: a.id,
    lesson,
    group,
    code,
    students: [...ids].sort().slice(0, MOST_STUDENTS).map(joinStudents),
    ...(setup && { setup }),
    ...(tax !== undefined && { tax }),
    ...(leftOut !== undefined && { leftOut }),
    begun: a.begun || b.begun,
    finished: a.finished || b.finished,
    edits: Object.fromEntries(edits),
  };
}
