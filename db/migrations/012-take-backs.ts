export const takeBacks = `
-- For a line begun by a take-back: the line it replaces, and how many take-backs led to it.
ALTER TABLE sessions ADD COLUMN replaces TEXT NOT NULL DEFAULT '';
ALTER TABLE sessions ADD COLUMN take_backs INTEGER NOT NULL DEFAULT 0;

CREATE INDEX sessions_replacing ON sessions (replaces, take_backs) WHERE take_backs > 0;
`;
