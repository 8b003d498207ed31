import { lifeIds, teamSchema, type Team } from '../engine/classroom/team';
import type { Database } from './base/connection';
import { statement } from './base/statements';
import { DocumentTable } from './base/document-table';

/** `played` changes with each event of the team's lives. */
type Stamps = [id: string, stamp: number | null, played: string | null];

export class TeamStore extends DocumentTable<Team> {
  constructor(private readonly connection: Database) {
    super(connection, 'teams', teamSchema);
  }

  /**
   * For each team of a lesson or on a device, what changes whenever it or one of its lives does.
   * It is far cheaper than reading them.
   */
  stamps(lesson: string | null): Stamps[] {
    const lives = lifeIds('').map((ending) => `teams.id || '${ending}'`);
    const sql = `SELECT id, sum,
        (SELECT group_concat(event_count) FROM sessions WHERE sessions.id IN (${lives.join()}))
      FROM teams WHERE json_valid(content) AND content ->> 'lesson' = ?
        OR id IN (SELECT content ->> 'team' FROM devices WHERE json_valid(content))
      ORDER BY rowid`;
    return statement<[string | null], Stamps>(this.connection, sql).raw().all(lesson);
  }

  /** In the order they were first stored. */
  of(lesson: string): Team[] {
    return this.where("json_valid(content) AND content ->> 'lesson' = ?", lesson).map(
      ({ content }) => content,
    );
  }
}
