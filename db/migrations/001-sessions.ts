export const sessions = `
CREATE TABLE sessions (
  key INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  started_at INTEGER NOT NULL,
  updated_at INTEGER NOT NULL,
  seconds REAL NOT NULL,
  starred INTEGER NOT NULL,
  group_name TEXT NOT NULL,
  -- The rest is derived from the history, and written in the same transaction.
  game TEXT NOT NULL,
  scenario TEXT NOT NULL,
  people INTEGER NOT NULL,
  names TEXT NOT NULL,
  search TEXT NOT NULL,
  event_count INTEGER NOT NULL,
  status TEXT NOT NULL,
  round INTEGER NOT NULL,
  rounds_won INTEGER NOT NULL,
  rounds_checkmate INTEGER NOT NULL,
  rounds_no_move INTEGER NOT NULL,
  rounds_dice INTEGER NOT NULL,
  rounds_drawn INTEGER NOT NULL,
  heads INTEGER NOT NULL,
  tails INTEGER NOT NULL,
  ones INTEGER NOT NULL,
  twos INTEGER NOT NULL,
  threes INTEGER NOT NULL,
  fours INTEGER NOT NULL,
  fives INTEGER NOT NULL,
  sixes INTEGER NOT NULL,
  expected_dice_losses REAL NOT NULL
) STRICT;

-- It holds every column a filter reads, so that a search that finds nothing never leaves it.
CREATE INDEX sessions_newest ON sessions
  (started_at, id, search, names, game, scenario, status, group_name, people, starred);
CREATE INDEX sessions_unfinished ON sessions (updated_at) WHERE status = 'playing';
CREATE INDEX sessions_scenario ON sessions (scenario);
CREATE INDEX sessions_group ON sessions (group_name);

-- Apart from sessions, so that filtering and totals never read the long columns.
CREATE TABLE histories (
  session INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
  head TEXT NOT NULL,
  events TEXT NOT NULL
) STRICT;

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
`;
