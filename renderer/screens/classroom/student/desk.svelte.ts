import { isOfChoices, type Lesson } from '../../../../engine/classroom/lesson';
import type { Team } from '../../../../engine/classroom/team';
import { LIVES } from '../../../../engine/games/lives';
import { call, type Input, type Output } from '../../../base/api';
import { notify } from '../../../base/notices.svelte';
import { forgetVisitor } from '../../../base/settings.svelte';
import { loadViews } from '../../../table/presenter';
import { enterSession } from '../../../table/start';

/** The lesson on this machine and the team at work, as the main process last stored them. */
export class Desk {
  now = $state.raw<Output<'team.desk'>>();

  async read(): Promise<void> {
    await loadViews(LIVES);
    this.now = await call('team.desk');
  }

  async choose(choice: Input<'team.choose'>): Promise<void> {
    this.keep(await call('team.choose', choice));
  }

  async say(saying: Input<'team.say'>): Promise<void> {
    this.keep(await call('team.say', saying));
  }

  async vote(ballot: Input<'team.vote'>): Promise<void> {
    this.keep(await call('team.vote', ballot));
  }

  async drawLot(): Promise<void> {
    this.keep(await call('team.drawLot'));
  }

  /** Goes to the table, unless the lesson has none. */
  async begin(): Promise<void> {
    const now = await call('team.begin');
    const life = now.lives.find(({ over }) => !over);
    const screen = now.lesson && isOfChoices(now.lesson) ? 'choices' : 'play';
    if (life) await enterSession(async () => life.id, screen);
    else this.now = now;
  }

  async leave(finished: boolean): Promise<void> {
    this.now = await call('team.leave', { finished });
    notify(null);
    await forgetVisitor();
  }

  private keep(team: Team): void {
    if (this.now?.team?.id === team.id) this.now = { ...this.now, team };
  }
}

/** What each step of a team's work is given. */
export interface StepProps {
  desk: Desk;
  lesson: Lesson;
  team: Team;
}
