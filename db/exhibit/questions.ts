import { createHash } from 'node:crypto';
import { askedSchema, type Asked } from '../../engine/exhibit/questions';
import type { Database } from '../base/connection';
import { DocumentTable } from '../base/document-table';

/** Each wording that a visitor has answered. An id is its digest, so an edit can only add another. */
export class QuestionStore extends DocumentTable<Asked> {
  constructor(db: Database) {
    super(db, 'questions', askedSchema);
  }

  /** Returns its id. */
  keep(asked: Asked): string {
    const id = createHash('sha256').update(JSON.stringify(asked)).digest('hex').slice(0, 12);
    if (!this.find(id)) this.put(id, asked);
    return id;
  }

  /** The oldest first. */
  byId(): Map<string, Asked> {
    return new Map(this.all().map(({ id, content }) => [id, content]));
  }
}
