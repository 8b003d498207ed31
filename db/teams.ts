import { teamSchema, type Team } from '../engine/classroom/team';
import type { Database } from './database';
import { Shelf } from './shelf';

export class TeamStore extends Shelf<Team> {
  constructor(db: Database) {
    super(db, 'teams', teamSchema);
  }

  /** In the order they were first stored. */
  of(lesson: string): Team[] {
    return this.where("json_valid(content) AND content ->> 'lesson' = ?", lesson).map(
      ({ content }) => content,
    );
  }
}
