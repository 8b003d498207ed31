import { Erased } from '../../db/classroom/erased';
import type { Store } from '../../db/store';
import type { Lesson } from '../../engine/classroom/lesson';
import type { PairPlace, Proposal } from '../../engine/classroom/pair';
import type { Station } from '../../engine/classroom/station';
import type { Team } from '../../engine/classroom/team';
import type { Context } from '../app/context';
import { AppError } from '../base/failure';
import type { Device } from '../gateway/clients';

/** Which lesson is open at this machine, or on a device in its room, and which team is sitting there. */
export class TeamSeat {
  constructor(
    private readonly context: Pick<Context, 'store' | 'exhibit'>,
    readonly device?: Device,
  ) {}

  current(): { lesson?: Lesson; team?: Team } {
    const { settings, lessons, teams } = this.context.store;
    const { exhibit } = this.context;
    if (exhibit.open) return {};
    const station = this.device ?? settings.station;
    const team = teams.find(
      (exhibit.classroom && !this.device ? exhibit.team : station.team) ?? '',
    );
    // A team may have come back to an earlier lesson than the machine's.
    return { lesson: lessons.find(team?.lesson ?? station.lesson ?? ''), team };
  }

  isErased(lesson?: Lesson): boolean {
    return lesson !== undefined && new Erased(this.context.store).hasLesson(lesson.id);
  }

  private rejectIfErased(lesson?: Lesson): void {
    if (this.isErased(lesson)) throw new AppError('invalid', { code: 'lessonErased' });
  }

  atWork(): [Store, Lesson, Team] {
    const { lesson, team } = this.current();
    this.rejectIfErased(lesson);
    if (!lesson || !team) throw new AppError('invalid', { code: 'notNow' });
    return [this.context.store, lesson, team];
  }

  vacant(): Lesson {
    const { lesson, team } = this.current();
    this.rejectIfErased(lesson);
    if (!lesson || team) throw new AppError('invalid', { code: 'notNow' });
    return lesson;
  }

  /** Null leaves the seat. */
  sit(team: Team | null, how?: 'new', place?: PairPlace): void {
    if (this.device) this.device.sit(team, how, place);
    else this.change({ team: team?.id ?? null });
  }

  /** A team on two devices takes a step only once both have asked for it. */
  agrees(proposal: Proposal): boolean {
    return this.device?.agrees(proposal) ?? true;
  }

  change(changes: Partial<Station> & { team: string | null }): void {
    this.context.store.settings.changeStation(changes);
    this.context.exhibit.seat(changes.team);
  }

  /** The team at work stays, if the lesson is its own. */
  teamFor(lesson: string | null): string | null {
    const { team } = this.current();
    return team?.lesson === lesson ? team.id : null;
  }
}
