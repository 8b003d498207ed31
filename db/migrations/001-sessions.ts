export const sessions = `
CREATE TABLE sessions (
  key INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  game TEXT NOT NULL,
  players TEXT NOT NULL,
  seed INTEGER NOT NULL,
  started_at INTEGER NOT NULL,
  updated_at INTEGER NOT NULL,
  -- The last three are derived from the events, and written in the same transaction.
  event_count INTEGER NOT NULL,
  status TEXT NOT NULL,
  round INTEGER NOT NULL
) STRICT;

CREATE INDEX sessions_unfinished ON sessions (updated_at) WHERE status = 'playing';

-- Apart from sessions, so that listing them never reads the long columns.
CREATE TABLE histories (
  session INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
  setup TEXT NOT NULL,
  events TEXT NOT NULL
) STRICT;

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
`;
