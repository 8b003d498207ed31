import { wealth } from '../../engine/chess/army';
import type { Lesson } from '../../engine/classroom/lesson';
import type { TeamStep, TeamView } from '../../engine/classroom/room';
import { teamLabel, type Team } from '../../engine/classroom/team';
import { canonical } from '../../engine/formats/canonical';
import { replay, type AnyFrame } from '../../engine/games/games';
import { isLife } from '../../engine/games/lives';
import type { Context } from '../app/context';
import { livesOf } from '../classroom/teamwork';

interface Entry {
  stamp: number | null;
  played: string | null;
  team: Team;
  view: Omit<TeamView, 'connection' | 'held'>;
}

function stepOf(team: Team, lesson: Lesson | undefined, over: boolean): TeamStep {
  if (team.finished) return 'done';
  if (!team.begun) return 'begin';
  // A society has no life of the team's own, so its first answer shows that it has moved on.
  const answering = lesson?.questions.some(
    ({ id, when }) => when === 'after' && team.students.some(({ answers }) => id in answers),
  );
  return over || (lesson?.kind === 'society' && answering) ? 'answer' : 'work';
}

/** The room's teams as they are stored, wherever a change came from. Only what has changed is read again. */
export class Roll {
  entries = new Map<string, Entry>();
  /** Rises whenever what students have said changes. */
  said = 0;

  constructor(private readonly context: Pick<Context, 'store' | 'tables'>) {}

  refresh(lesson: Lesson | undefined): void {
    const before = this.entries;
    const entries = new Map<string, Entry>();
    for (const [id, stamp, played] of this.context.store.teams.stamps(lesson?.id ?? null)) {
      const known = before.get(id);
      const same = known?.stamp === stamp;
      if (same && known.played === played) {
        entries.set(id, known);
        continue;
      }
      const team = same ? known.team : this.context.store.teams.find(id);
      const entry = team ? { stamp, played, team, view: this.viewOf(team, lesson) } : known;
      if (entry) entries.set(id, entry);
      if (!same && team && canonical(team) !== canonical(known?.team ?? null)) this.said++;
    }
    this.entries = entries;
  }

  private viewOf(team: Team, lesson: Lesson | undefined): Entry['view'] {
    const latest = livesOf(this.context.store, team).at(-1);
    const { life = null, playedAt = 0 } = (latest && this.lifeOf(latest.id)) ?? {};
    return {
      id: team.id,
      label: teamLabel(team),
      nicknames: team.students.map(({ name }) => name),
      code: team.code,
      step: stepOf(team, lesson, latest?.over ?? false),
      life,
      // A team that has done nothing yet was formed just now.
      activeAt: Math.max(playedAt, ...Object.values(team.editedAt ?? {})) || Date.now(),
    };
  }

  private lifeOf(id: string): { life: TeamView['life']; playedAt: number } | undefined {
    const { store, tables } = this.context;
    const live = tables.find(id);
    const session = live?.session ?? store.sessions.find(id);
    if (!session) return undefined;
    const { setup, events, updatedAt } = session;
    const view = live?.view(events.length - 1);
    let frame: AnyFrame | undefined = view?.frames.at(-1);
    const story = view?.story ?? replay(setup, events, (each) => (frame = each)).story();
    const rounds = isLife(story) ? story.rounds : [];
    const round = rounds.at(-1);
    return {
      playedAt: updatedAt,
      life: {
        id,
        fen: frame?.fen ?? '',
        round: round?.number ?? null,
        wealth: round ? wealth(round.ledger.army) : null,
        born: round ? wealth(rounds[0].ledger.army) : null,
        status: story.status,
      },
    };
  }
}
