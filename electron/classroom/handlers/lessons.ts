import { z } from 'zod';
import { deletedLessons, deleteLesson } from '../../../db/classroom/deleted-lessons';
import { Erased } from '../../../db/classroom/erased';
import {
  addLesson,
  editLesson,
  lessonsOf,
  openLesson,
  teamsOf,
  undoEdit,
} from '../../../db/classroom/lessons';
import { makeLessonFile, parseLessonFile } from '../../../engine/classroom/files';
import { idSchema, planSchema, storedLessonSchema } from '../../../engine/classroom/lesson';
import { EXHIBIT_GROUP } from '../../../engine/exhibit/visits';
import { distinctGroups } from '../../../engine/games/group';
import { AppError } from '../../base/failure';
import type { Context } from '../../app/context';
import { openWith, saveAs } from '../../app/file-dialogs';
import { lessonFileName, requireLesson } from '../lessons';
import { handler } from '../../gateway/handler';
import { Roll } from '../../room/roll';
import { leaveOut } from '../teamwork';

export function lessonHandlers(context: Context) {
  const roll = new Roll(context);

  /** Also those whose lessons were deleted or never came here, which may still hold names. */
  function groups(): string[] {
    const { lessons, teams, nicknames, history } = context.store;
    const current = lessons.all().filter(({ content }) => !content.outdated);
    const named = [...current, ...teams.all(), ...nicknames.all()].map(
      ({ content }) => content.group,
    );
    const played = history.facets().groups.filter((group) => group !== EXHIBIT_GROUP);
    return distinctGroups([...named, ...played, ...abandonedGroups()]);
  }

  /** Teams may have begun on a lesson that was deleted while it was handed out. */
  function abandonedGroups(): string[] {
    const { store } = context;
    return deletedLessons(store)
      .filter(
        ({ id }) => id === store.settings.station.handedOut && !new Erased(store).hasLesson(id),
      )
      .map(({ group }) => group);
  }

  return {
    'lessons.groups': handler(z.void(), groups),

    'lessons.list': handler(z.void(), () =>
      groups().flatMap((group) => lessonsOf(context.store, group)),
    ),

    'lessons.erased': handler(z.void(), () =>
      new Erased(context.store).erasures.flatMap(({ lessons }) => lessons),
    ),

    'lessons.open': handler(idSchema, (id) => {
      const lesson = requireLesson(context, id);
      roll.refresh(lesson);
      return {
        lesson,
        progress: Object.fromEntries([...roll.entries].map(([team, { view }]) => [team, view])),
        erased: new Erased(context.store).hasLesson(id),
        teams: teamsOf(context.store, lesson).map(({ team }) => team),
        leftOut: context.store.teams.of(id).filter(({ leftOut }) => leftOut),
        versions: lessonsOf(context.store, lesson.group)
          .filter((other) => other.id !== id && other.run === lesson.run)
          .filter((other) => other.outdated || lesson.outdated)
          .map((other) => ({ lesson: other, teams: teamsOf(context.store, other).length })),
      };
    }),

    'lessons.leaveOut': handler(
      z.object({ id: idSchema, leftOut: z.boolean() }),
      ({ id, leftOut }) => {
        const team = context.store.teams.find(id);
        if (!team) throw new AppError('not-found', `There is no team ${id}.`);
        leaveOut(context.store, team, leftOut);
      },
    ),

    'lessons.add': handler(planSchema, (plan) => addLesson(context.store, plan)),

    // Gives back what Undo needs. An implied lesson was never stored, so it has nothing to put back.
    'lessons.edit': handler(z.object({ id: idSchema, plan: planSchema }), ({ id, plan }) => ({
      before: context.store.lessons.find(id),
      lesson: editLesson(context.store, requireLesson(context, id), plan),
    })),

    // For Undo: puts a lesson back exactly as it was.
    'lessons.save': handler(storedLessonSchema, (lesson) =>
      context.store.lessons.put(lesson.id, lesson),
    ),

    'lessons.undoEdit': handler(
      z.object({ before: storedLessonSchema, id: idSchema }),
      ({ before, id }) => undoEdit(context.store, id, before),
    ),

    'lessons.delete': handler(idSchema, (id) => deleteLesson(context.store, id)),

    'lessons.export': handler(idSchema, (id) => {
      const lesson = requireLesson(context, id);
      return saveAs(context.window, lessonFileName(lesson, 'lesson.json'), makeLessonFile(lesson));
    }),

    // Gives back the lesson that was replaced, if one was, so that it can be undone.
    'lessons.import': handler(z.void(), async () => {
      const lesson = await openWith(context.window, parseLessonFile);
      if (!lesson) return null;
      return openLesson(context.store, lesson);
    }),
  };
}
