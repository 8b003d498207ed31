import { isOfChoices, type Lesson } from '../../../../engine/classroom/lesson';
import type { Team } from '../../../../engine/classroom/team';
import { LIVES } from '../../../../engine/games/lives';
import { call, type Input, type Output } from '../../../base/api';
import { t } from '../../../base/messages';
import { notify } from '../../../base/notices.svelte';
import { forgetVisitor, mode } from '../../../base/settings.svelte';
import { loadViews } from '../../../table/presenter';
import { enterSession } from '../../../table/start';

/** The lesson on this machine and the team at work, as the main process last stored them. */
export class Desk {
  now = $state.raw<Output<'team.desk'>>();

  private keys = $state.raw<Output<'languages.readyKeys'>>([]);
  /** The lesson that `keys` are of. */
  private worded?: string;
  private unsaid: Record<string, Input<'team.say'>> = {};
  /** Settles once all that was typed is stored. */
  private said: Promise<unknown> = Promise.resolve();

  async read(): Promise<void> {
    await loadViews(LIVES);
    const now = await call('team.desk');
    const { lesson } = now;
    if (lesson?.ready && lesson.id !== this.worded) {
      const texts = [lesson.title, ...lesson.questions.map(({ text }) => text)];
      this.keys = await call('languages.readyKeys', texts);
      this.worded = lesson.id;
    }
    this.now = now;
  }

  /** The lesson's title or question: in the student's language, unless the teacher wrote it. */
  words(text: string): string {
    const key = this.keys.find(([stored]) => stored === text)?.[1];
    return key ? t(key) : text;
  }

  async choose(choice: Input<'team.choose'>): Promise<void> {
    await this.said;
    this.keep(await call('team.choose', choice));
  }

  /** One at a time, and only the latest for each field, so a break in the link piles nothing up. */
  say(saying: Input<'team.say'>): Promise<void> {
    const field = `${saying.student} ${'question' in saying && saying.question}`;
    this.unsaid[field] = saying;
    const sending = this.said.then(async () => {
      if (this.unsaid[field] === saying) this.keep(await call('team.say', saying));
    });
    this.said = Promise.allSettled([sending]);
    return sending;
  }

  async vote(ballot: Input<'team.vote'>): Promise<void> {
    this.keep(await call('team.vote', ballot));
  }

  async drawLot(): Promise<void> {
    this.keep(await call('team.drawLot'));
  }

  /** Goes to the table, unless the lesson has none. */
  async begin(): Promise<void> {
    await this.said;
    const now = await call('team.begin');
    const life = now.lives.find(({ over }) => !over);
    const screen = now.lesson && isOfChoices(now.lesson) ? 'choices' : 'play';
    if (life) await enterSession(async () => life.id, screen);
    else this.now = now;
  }

  /** At a machine that many real boards share. */
  async pickTable(team: string): Promise<void> {
    const now = await call('team.pickTable', team);
    const life = now.lives.find(({ over }) => !over);
    if (life) await enterSession(async () => life.id);
    else this.now = now;
  }

  async leave(finished: boolean): Promise<void> {
    await this.said;
    const now = await call('team.leave', { finished });
    // The room itself sees a device out.
    if (mode.device) return;
    this.now = now;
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
