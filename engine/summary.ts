import type { Story } from './games';

/** What lists need to know of a session without replaying it. */
export interface Summary {
  status: Story['status'];
  /** The round reached. */
  round: number;
}

export function summarise(story: Story): Summary {
  return { status: story.status, round: story.game === 'citizens' ? story.rounds.length : 1 };
}
