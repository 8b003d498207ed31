export const safekeeping = `
-- CRC-32s, since SQLite does not notice a changed letter. Null in rows from before they were kept.
ALTER TABLE sessions ADD COLUMN head_sum INTEGER;
ALTER TABLE sessions ADD COLUMN events_sum INTEGER;
ALTER TABLE settings ADD COLUMN sum INTEGER;
ALTER TABLE scenarios ADD COLUMN sum INTEGER;
ALTER TABLE lessons ADD COLUMN sum INTEGER;

-- The order in which unfinished sessions were last played, which a clock cannot be trusted with.
ALTER TABLE sessions ADD COLUMN touched INTEGER NOT NULL DEFAULT 0;
UPDATE sessions SET touched = updated_at WHERE status = 'playing';
DROP INDEX sessions_unfinished;
CREATE INDEX sessions_unfinished ON sessions (touched, updated_at) WHERE status = 'playing';

-- The later events of a long session, in parts, so that adding one never rewrites them all.
CREATE TABLE sequels (
  session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
  part INTEGER NOT NULL,
  events TEXT NOT NULL,
  PRIMARY KEY (session, part)
) STRICT;

-- Emptying it leaves the ids, by which a deleted session is told from a lost one.
CREATE TABLE bin (
  id TEXT PRIMARY KEY,
  deleted_at INTEGER NOT NULL,
  days INTEGER NOT NULL,
  counted_on INTEGER NOT NULL,
  head TEXT,
  events TEXT
) STRICT;

-- The sessions, with their forks, whose names and answers must not come back.
CREATE TABLE erased (root TEXT PRIMARY KEY) STRICT;

-- What was said about shorter copies of a session, for any continuation that is yet to arrive.
CREATE TABLE forebears (
  root TEXT NOT NULL,
  history TEXT NOT NULL,
  event_count INTEGER NOT NULL,
  head TEXT NOT NULL,
  PRIMARY KEY (root, history)
) STRICT;
`;
