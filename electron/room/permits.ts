/** What the lesson and the teacher have to say about a call, beyond the gateway's list. */
import { z } from 'zod';
import type { Side } from '../../engine/chess/pieces';
import { rulesKey } from '../../engine/citizens/identity';
import { BUILT_IN } from '../../engine/citizens/scenarios';
import { scenarioSchema, usualLevels, type Scenario } from '../../engine/citizens/scenario';
import { sharedSeedOf, type Lesson } from '../../engine/classroom/lesson';
import { toAct } from '../../engine/classroom/pair';
import type { TeamStep } from '../../engine/classroom/room';
import { isWeaker } from '../../engine/players/levels';
import { planFor, questionSchema, type Question } from '../../engine/simulation/odds';
import { AppError } from '../base/failure';
import { actSchema, type LiveSession } from '../play/live-session';

/** The step that a call belongs to, if it moves the team's work on. A pause or a hold keeps it waiting. */
export function stepOfCall(
  name: string,
  payload: unknown,
  hasBegun: () => boolean,
): TeamStep | undefined {
  switch (name) {
    case 'pair.join':
    case 'team.choose':
    case 'team.drawLot':
      return 'begin';
    case 'team.say':
    case 'team.vote':
      return hasBegun() ? 'answer' : 'begin';
    case 'team.begin':
    case 'pair.propose':
    case 'play.act':
    case 'play.correct':
    case 'play.hint':
      return 'work';
    case 'team.leave':
      return z.object({ finished: z.literal(true) }).safeParse(payload).success ? 'done' : 'begin';
    default:
      return undefined;
  }
}

const societySchema = z.object({ scenario: scenarioSchema, seed: z.number() });
const policySchema = z.object({ policy: scenarioSchema });

/** One life can keep a thread for minutes, so none may be longer than the teacher's or the app's own. */
function isShort({ rounds }: Scenario, { scenarios }: Lesson): boolean {
  return [...scenarios, ...Object.values(BUILT_IN)].some((each) => rounds <= each.rounds);
}

function isAffordable(question: Question, lesson: Lesson): boolean {
  const set = lesson.scenarios.flatMap((each) => Object.values(usualLevels(each)));
  if (lesson.opponent) set.push(lesson.opponent);
  const asSet = Object.values(question.levels).every((level) =>
    set.some((each) => !isWeaker(each, level)),
  );
  return isShort(question.scenario, lesson) && (asSet || !planFor(question).rough);
}

function isWithin(name: string, payload: unknown, lesson?: Lesson): boolean {
  if (name.startsWith('odds.')) {
    const questions = z.array(questionSchema).parse([payload].flat());
    return !!lesson && questions.every((question) => isAffordable(question, lesson));
  }
  if (name === 'society.run' || name === 'society.read') {
    const { scenario, seed } = societySchema.parse(payload);
    return (
      lesson?.kind === 'society' &&
      seed === sharedSeedOf(lesson) &&
      rulesKey(scenario) === rulesKey(lesson.scenarios[0])
    );
  }
  const policy = name === 'team.choose' ? policySchema.safeParse(payload).data?.policy : undefined;
  return !policy || !lesson || isShort(policy, lesson);
}

/** Throws if a call would have more simulated than the lesson needs. */
export function checkCost(name: string, payload: unknown, lesson?: Lesson): void {
  if (!isWithin(name, payload, lesson)) throw new AppError('invalid', { code: 'notForStudents' });
}

/** What is its own to a device that is one of two. */
export interface Half {
  /** Its student's id, in a lesson. */
  student?: string;
  game?: LiveSession;
  side?: Side;
}

const speakerSchema = z.object({ student: z.string() });

function isOwn(name: string, payload: unknown, { student, game, side }: Half): boolean {
  if (name === 'team.say' || name === 'team.vote')
    return speakerSchema.parse(payload).student === student;
  if (name !== 'play.act') return name !== 'play.hint' && name !== 'play.correct';
  const { id, at, intent } = actSchema.parse(payload);
  if (intent.type === 'look') return true;
  // A draw is proposed, and the computer plays for neither.
  if (id !== game?.session.id || intent.type === 'draw' || intent.type === 'computer') return false;
  if (intent.type === 'resign') return intent.side === side;
  const now = game.view(Infinity);
  // A repeat is stale, and changes nothing.
  return at !== now.at || toAct(now) === side;
}

/** Throws if one of two devices would act or speak for the other, or have the computer's help. */
export function checkSide(name: string, payload: unknown, half: Half): void {
  if (!isOwn(name, payload, half)) throw new AppError('invalid', { code: 'notYourSide' });
}
