import type { Lesson, LessonPlan } from '../../../../engine/classroom/lesson';
import { call } from '../../../base/api';
import { list, scenarioName, t } from '../../../base/messages';
import { notify } from '../../../base/notices.svelte';
import { go } from '../../../base/router.svelte';
import { lessonTitle, readingName } from '../debrief/wording';

/** What is played, and against whom, in a line. */
export function describeLesson({
  kind,
  scenarios,
  readings,
  budget,
  opponent,
  real,
}: LessonPlan): string {
  const against = opponent
    ? t('computerAt', { level: t(`level.${opponent}`) })
    : t('history.people2');
  return [
    list(kind === 'refusals' ? readings.map(readingName) : scenarios.map(scenarioName)),
    ...(kind === 'budget' ? [t('count.pawn', { count: budget })] : []),
    ...(kind === 'society' ? [] : [against]),
    ...(real ? [t(`referee.${real}Label`)] : []),
  ].join(' · ');
}

export function versionTitle(lesson: Lesson): string {
  const title = lessonTitle(lesson);
  return lesson.outdated ? t('class.outdated', { title }) : title;
}

/** With the usual question in place of one that is not known. */
export function withQuestions(lesson: Lesson): Lesson {
  const questions = lesson.questions.map((question) => ({
    ...question,
    text: question.text || t('lesson.defaultQuestion'),
  }));
  return { ...lesson, questions };
}

export function offerUndo(text: string, lesson: Lesson): void {
  const run = (): Promise<void> =>
    call('lessons.save', lesson).then(() => go({ screen: 'classroom' }));
  notify({ text, action: { label: t('undo'), run } });
}

/** Shows the lesson as it now is, with the way back. */
export async function saveLesson(id: string, plan: LessonPlan): Promise<void> {
  const { before, lesson } = await call('lessons.edit', { id, plan });
  go({ screen: 'class', lesson: lesson.id });
  async function run(): Promise<void> {
    if (before) await call('lessons.undoEdit', { id: lesson.id, before });
    go({ screen: 'classroom' });
  }
  const text = t(lesson.id === id ? 'class.edited' : 'class.newVersion');
  notify({ text, action: before && { label: t('undo'), run } });
}
