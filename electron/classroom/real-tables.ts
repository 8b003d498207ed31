/** One machine that serves a whole class of chess sets. */
import { Erased } from '../../db/classroom/erased';
import type { Store } from '../../db/store';
import { everyQuestion, type Lesson } from '../../engine/classroom/lesson';
import { teamLabel, type Team } from '../../engine/classroom/team';
import { livesOf } from './teamwork';

export interface RealTable {
  team: string;
  label: string;
  names: string[];
  /** The round being played, or null once the life is over. */
  round: number | null;
}

function hasAnswered(lesson: Lesson, { students }: Team): boolean {
  const after = everyQuestion(lesson).filter(({ when }) => when === 'after');
  return students.some(
    ({ answers, voteAfter }) => voteAfter || after.some(({ id }) => answers[id]),
  );
}

/**
 * The teams that anyone may sit down as, with no code. A board is in plain view anyway, but what a
 * team writes after its life is not.
 */
export function realTables(store: Store, lesson: Lesson): RealTable[] {
  const erased = new Erased(store);
  return store.teams.of(lesson.id).flatMap((team) => {
    if (!team.begun || team.finished || team.leftOut || erased.hasTeam(team)) return [];
    const playing = livesOf(store, team).find(({ over }) => !over);
    if (!playing && hasAnswered(lesson, team)) return [];
    const session = playing && store.sessions.find(playing.id);
    return {
      team: team.id,
      label: teamLabel(team),
      names: team.students.map(({ name }) => name),
      round: session ? session.events.filter(({ type }) => type === 'round').length + 1 : null,
    };
  });
}
