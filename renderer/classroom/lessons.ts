import type { Lesson } from '../../engine/classroom/lesson';
import { call } from '../app/api';

export async function findLesson(group: string): Promise<Lesson | undefined> {
  return (await call('lessons.list')).find((lesson) => lesson.group === group);
}
