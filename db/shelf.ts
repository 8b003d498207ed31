import type { Database } from './database';

/** A table of a few whole documents by id: the user's scenarios, or their lessons. */
export class Shelf<Content> {
  constructor(
    private readonly db: Database,
    private readonly table: 'scenarios' | 'lessons',
  ) {}

  /** In the order they were first stored. */
  all(): { id: string; content: Content }[] {
    return this.db
      .prepare<[], { id: string; content: string }>(
        `SELECT id, content FROM ${this.table} ORDER BY rowid`,
      )
      .all()
      .map(({ id, content }) => ({ id, content: JSON.parse(content) }));
  }

  put(id: string, content: Content): void {
    this.db
      .prepare(
        `INSERT INTO ${this.table} VALUES (?, ?) ON CONFLICT DO UPDATE SET content = excluded.content`,
      )
      .run(id, JSON.stringify(content));
  }

  remove(id: string): void {
    this.db.prepare(`DELETE FROM ${this.table} WHERE id = ?`).run(id);
  }
}
