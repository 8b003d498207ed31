/** The lessons that come with the app, in the language on screen. */
import { BOTH_READINGS } from '../../../../engine/bartleby/story';
import { STARTS } from '../../../../engine/citizens/account/starts';
import { usualLevels } from '../../../../engine/citizens/scenario';
import { BUILT_IN, DEFAULT_SCENARIO } from '../../../../engine/citizens/scenarios';
import { FIRST_QUESTION, type LessonPlan } from '../../../../engine/classroom/lesson';
import { COMPUTER_MINUTES, MINUTES, STEPS } from '../../../../engine/classroom/timetable';
import { DEFAULT_LEVELS } from '../../../../engine/players/levels';
import { t } from '../../../base/messages';

const american = BUILT_IN[DEFAULT_SCENARIO];
const choices = STARTS.map((start) => BUILT_IN[`choices-${start}`]);

const RULES = {
  choices: {
    kind: 'lives',
    scenarios: choices,
    opponent: usualLevels(choices[0]).entropy,
    vote: true,
  },
  lot: { kind: 'lives' },
  budget: { kind: 'budget', scenarios: [american], byLot: false },
  society: { kind: 'society', scenarios: [american], byLot: false, seed: 1 },
  refusals: { kind: 'refusals', scenarios: [], readings: BOTH_READINGS, opponent: null },
} satisfies Record<string, Partial<LessonPlan>>;

export type Ready = keyof typeof RULES;
export const READY = Object.keys(RULES) as Ready[];

export function blankPlan(): LessonPlan {
  return {
    title: '',
    group: '',
    kind: 'lives',
    scenarios: [american, BUILT_IN['born-wealthy']],
    readings: [],
    byLot: true,
    opponent: DEFAULT_LEVELS.entropy,
    seed: null,
    budget: 12,
    questions: [{ id: FIRST_QUESTION, when: 'after', text: t('lesson.defaultQuestion') }],
  };
}

export function readyPlan(ready: Ready): LessonPlan {
  return {
    ...blankPlan(),
    ...RULES[ready],
    ready,
    title: t(`ready.${ready}.title`),
    questions: [
      // The vote is what a life of choices asks beforehand.
      ...(ready === 'choices'
        ? []
        : [{ id: 'before', when: 'before' as const, text: t(`ready.${ready}.before`) }]),
      { id: 'after', when: 'after', text: t(`ready.${ready}.after`) },
      { id: 'last', when: 'after', text: t(`ready.${ready}.last`) },
    ],
  };
}

/** The ready lesson that a plan began as, unless it has since become another kind. */
export function readyOf({ ready, kind }: LessonPlan): Ready | undefined {
  return READY.find((each) => each === ready && RULES[each].kind === kind);
}

export function aimsOf(ready: Ready): string[] {
  return t(`ready.${ready}.aims`).split('\n');
}

/** Each line of the message is a term, a colon and its meaning. */
export function termsOf(ready: Ready): { term?: string; text: string }[] {
  return t(`ready.${ready}.terms`)
    .split('\n')
    .map((line) => {
      const [, term, text = line] = /^(.+?)\s*[:：]\s*(.*)$/u.exec(line) ?? [];
      return { term, text };
    });
}

export function discussionOf(ready: Ready): string[] {
  return t(`ready.${ready}.discuss`).split('\n');
}

export function timetable(ready: Ready): { from: number; to: number; text: string }[] {
  let to = 0;
  return STEPS.map((step) => {
    const from = to;
    to += MINUTES[ready][step];
    const shared = step === 'answer' || step === 'discuss';
    const key = shared ? (`ready.${step}` as const) : (`ready.${ready}.${step}` as const);
    return { from, to, text: t(key, { minute: to - COMPUTER_MINUTES }) };
  });
}
