import type { z } from 'zod';
import type { Database } from './connection';
import { statement } from './statements';
import { documentSum, parseDocument, type DocumentRow } from './stored-json';

/** A table of a few whole documents by id, such as the user's scenarios, lessons or teams. */
export class DocumentTable<Content> {
  constructor(
    private readonly db: Database,
    private readonly table:
      | 'scenarios'
      | 'lessons'
      | 'teams'
      | 'catalogues'
      | 'logos'
      | 'keys'
      | 'gathered'
      | 'erasures'
      | 'marks'
      | 'questions'
      | 'devices'
      | 'nicknames',
    private readonly schema: z.ZodType<Content>,
  ) {}

  /** In the order they were first stored. */
  all(): { id: string; content: Content }[] {
    return this.where('true');
  }

  find(id: string): Content | undefined {
    return this.where('id = ?', id).at(0)?.content;
  }

  protected where(condition: string, ...values: string[]): { id: string; content: Content }[] {
    const sql = `SELECT id, content, sum FROM ${this.table} WHERE ${condition} ORDER BY rowid`;
    return statement<string[], DocumentRow>(this.db, sql)
      .raw()
      .all(...values)
      .map((row) => ({ id: row[0], content: this.parse(row) }));
  }

  parse(row: DocumentRow): Content {
    return parseDocument(this.schema, row);
  }

  put(id: string, content: Content): void {
    const text = JSON.stringify(content);
    this.db
      .prepare(
        `INSERT INTO ${this.table} VALUES (?, ?, ?)
         ON CONFLICT DO UPDATE SET content = excluded.content, sum = excluded.sum`,
      )
      .run(id, text, documentSum(id, text));
  }

  remove(id: string): void {
    this.db.prepare(`DELETE FROM ${this.table} WHERE id = ?`).run(id);
  }
}
