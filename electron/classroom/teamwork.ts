/** What a team may do, and when. Each step is stored before it is answered. */
import { randomInt } from 'node:crypto';
import type { Store } from '../../db/store';
import { spending } from '../../engine/citizens/budget';
import type { Scenario } from '../../engine/citizens/scenario';
import { edited } from '../../engine/classroom/join';
import {
  everyQuestion,
  hasVote,
  sharedSeedOf,
  startsOf,
  type Lesson,
} from '../../engine/classroom/lesson';
import {
  CODE_DIGITS,
  lifeIds,
  sameName,
  teamLabel,
  type Student,
  type Team,
} from '../../engine/classroom/team';
import type { Ballot } from '../../engine/classroom/vote';
import { sameGroup } from '../../engine/games/group';
import type { Setup } from '../../engine/games/games';
import { isLife, lifeIn } from '../../engine/games/lives';
import { BETWEEN, type Session } from '../../engine/games/session';
import { AppError } from '../base/failure';
import { newTeamId } from '../storage/transfer/keys';

export type Choice = { start: number } | { policy: Scenario } | { tax: number };
export type StudentAnswer = { student: string } & (
  { prediction: number } | { question: string; text: string }
);
export type TeamLife = Pick<Session, 'id' | 'setup' | 'players' | 'group' | 'lesson' | 'real'> & {
  seed?: number;
};

function reject(): never {
  throw new AppError('invalid', { code: 'notNow' });
}

function change(store: Store, team: Team, changes: Partial<Team>): Team {
  const next = edited(team, changes, Date.now());
  store.teams.put(next.id, next);
  return next;
}

/** The first of these names that a team here already has. Its bearer would be counted twice. */
export function takenName(store: Store, lesson: Lesson, names: string[]): string | undefined {
  const taken = store.teams.of(lesson.id).flatMap(({ students }) => students);
  return names.find((name) => taken.some((student) => sameName(student.name, name)));
}

/** A lot stays on the machine until it has been lived, so starting again as another team is no use. */
function lotFor(lesson: Lesson, earlier: Team[]): Setup | undefined {
  if (lesson.kind === 'budget') return undefined;
  const starts = startsOf(lesson);
  if (starts.length === 1) return starts[0];
  if (!lesson.byLot) return undefined;
  const last = earlier.findLast(({ setup }) => setup);
  return (!last?.finished && last?.setup) || starts[randomInt(starts.length)];
}

/** The teams on this machine that a code can reopen: those of any of the group's lessons, latest first. */
export function teamsOfGroup({ teams, lessons }: Store, { id, group }: Lesson): Team[] {
  const others = lessons
    .all()
    .filter((each) => each.id !== id && sameGroup(each.content.group, group));
  return [id, ...others.map((each) => each.id).reverse()].flatMap((each) => teams.of(each));
}

/** `shared`: teams take turns at this machine. In a room each has a lot of its own. */
export function formTeam(store: Store, lesson: Lesson, names: string[], shared = true): Team {
  const earlier = store.teams.of(lesson.id);
  const draw = (): string => `${randomInt(10 ** (CODE_DIGITS - 1), 10 ** CODE_DIGITS)}`;
  let code = draw();
  const codes = new Set(teamsOfGroup(store, lesson).map((team) => team.code));
  if (codes.size >= 8 * 10 ** (CODE_DIGITS - 1))
    throw new AppError('invalid', { code: 'roomFull' });
  while (codes.has(code)) code = draw();
  let id = newTeamId(store);
  const labels = new Set(earlier.map(teamLabel));
  while (labels.has(teamLabel({ id }))) id = newTeamId(store);
  const students = names.map((name, index) => ({ id: `${id}.${index + 1}`, name, answers: {} }));
  const blank = { begun: false, finished: false, edits: {} };
  const team = { id, lesson: lesson.id, group: lesson.group, code, students, ...blank };
  return change(store, team, {
    setup: hasVote(lesson) ? undefined : lotFor(lesson, shared ? earlier : []),
  });
}

const hasVoted = ({ students }: Team): boolean => students.every(({ voteBefore }) => voteBefore);

/** Where the class votes, a team has no lot until all of it has voted. */
export function drawLot(store: Store, lesson: Lesson, team: Team, shared = true): Team {
  if (!hasVoted(team)) reject();
  if (team.setup) return team;
  return change(store, team, {
    setup: lotFor(lesson, shared ? store.teams.of(lesson.id) : []) ?? reject(),
  });
}

/** The first vote stands once the start is known. The rating and the second wait for a life's end. */
export function saveBallot(
  store: Store,
  lesson: Lesson,
  team: Team,
  { student: id, ...ballot }: Ballot & { student: string },
): Team {
  const student = team.students.find((each) => each.id === id) ?? reject();
  const lived = livesOf(store, team).some(({ over }) => over);
  if (!hasVote(lesson) || ('voteBefore' in ballot && team.setup)) reject();
  if (('fairness' in ballot || 'voteAfter' in ballot) && !lived) reject();
  const students = team.students.map((each) => (each === student ? { ...each, ...ballot } : each));
  return change(store, team, { students });
}

const hasPredicted = ({ students }: Team): boolean =>
  students.every(({ prediction }) => prediction !== undefined);

export function saveChoice(store: Store, lesson: Lesson, team: Team, choice: Choice): Team {
  const { kind, byLot } = lesson;
  if (team.begun) reject();
  if ('tax' in choice) return kind === 'society' ? change(store, team, choice) : reject();
  if ('policy' in choice) {
    if (kind !== 'budget' || !hasPredicted(team)) reject();
    return change(store, team, { setup: lifeIn(choice.policy) });
  }
  if (hasVote(lesson) && (byLot || !hasVoted(team))) reject();
  // A team has no lot if it was formed before the teacher asked for one.
  if (kind === 'budget' || (byLot && team.setup)) reject();
  return change(store, team, { setup: startsOf(lesson).at(choice.start) ?? reject() });
}

export function saveAnswer(store: Store, lesson: Lesson, team: Team, answer: StudentAnswer): Team {
  // The workshop shows the odds, so a prediction stands from the moment it is opened.
  const tooLate = team.begun || (lesson.kind === 'budget' && team.setup !== undefined);
  const student = team.students.find(({ id }) => id === answer.student) ?? reject();
  let said: Student;
  if ('prediction' in answer) {
    said = tooLate ? reject() : { ...student, prediction: answer.prediction };
  } else {
    // A question may be removed while a student is answering it.
    const { id, when } =
      everyQuestion(lesson).find((each) => each.id === answer.question) ?? reject();
    if (when === 'before' ? tooLate : !team.begun) reject();
    said = { ...student, answers: { ...student.answers, [id]: answer.text } };
  }
  const students = team.students.map((each) => (each === student ? said : each));
  return change(store, team, { students });
}

/** The team's sessions so far. */
export function livesOf({ sessions }: Store, team: Team): { id: string; over: boolean }[] {
  return lifeIds(team.id).flatMap((id) => {
    const status = sessions.statusOf(id);
    return status === undefined ? [] : [{ id, over: status !== 'playing' }];
  });
}

function isReady(lesson: Lesson, team: Team): boolean {
  const { setup, tax } = team;
  if (!hasPredicted(team) || !setup) return false;
  if (lesson.kind === 'society') return tax !== undefined;
  if (lesson.kind !== 'budget') return true;
  return isLife(setup) && spending(lesson.scenarios[0], setup.scenario) <= lesson.budget;
}

/** Where students play both sides, they swap for the second life. */
function playersOf({ opponent }: Lesson, team: Team, life: number): Session['players'] {
  const names = team.students.map(({ name }) => name);
  const half = opponent ? names.length : Math.ceil(names.length / 2);
  const sides = [names.slice(0, half), names.slice(half)].map((side) => ({
    name: side.filter(Boolean).join(BETWEEN.names),
  }));
  const [white, black] = life === 0 ? sides : sides.reverse();
  return { white, black: opponent ? { name: '', level: opponent } : black };
}

/** By the teacher. The old names stay in none of the team's sessions. */
export function renameTeam(store: Store, lesson: Lesson, team: Team, names: string[]): void {
  if (names.length !== team.students.length) reject();
  const fresh = names.filter((name) => !team.students.some((each) => sameName(each.name, name)));
  const taken = takenName(store, lesson, fresh);
  if (taken) throw new AppError('invalid', { code: 'nameTaken', name: taken });
  store.db.transaction(() => {
    const students = team.students.map((student, place) => ({ ...student, name: names[place] }));
    const renamed = change(store, team, { students });
    for (const [life, { id }] of livesOf(store, team).entries())
      store.sessions.annotate(id, { players: playersOf(lesson, renamed, life) });
  })();
}

export function leaveOut(store: Store, team: Team, leftOut: boolean): void {
  change(store, team, { leftOut });
}

/** Fixes the choice and the predictions, and gives the session to start, if one is due. */
export function beginWork(store: Store, lesson: Lesson, team: Team): TeamLife | undefined {
  if (!team.begun && !isReady(lesson, team)) reject();
  change(store, team, { begun: true });
  const lives = livesOf(store, team);
  const { opponent, kind } = lesson;
  const id = lifeIds(team.id).at(lives.length);
  const due = lives.length === 0 || (!opponent && lives.every(({ over }) => over));
  if (kind === 'society' || !due || !id || !team.setup) return undefined;

  return {
    id,
    setup: team.setup,
    players: playersOf(lesson, team, lives.length),
    seed: kind === 'budget' ? sharedSeedOf(lesson) : (lesson.seed ?? undefined),
    group: lesson.group,
    lesson: {},
    ...(lesson.real && { real: lesson.real }),
  };
}

export function finishWork(store: Store, lesson: Lesson, team: Team): Team {
  const lived = lesson.kind === 'society' || livesOf(store, team).some(({ over }) => over);
  return team.begun && lived ? change(store, team, { finished: true }) : reject();
}
