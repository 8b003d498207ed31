export const exhibit = `
CREATE TABLE visits (
  key INTEGER PRIMARY KEY,
  day TEXT NOT NULL,
  seconds REAL NOT NULL,
  place TEXT NOT NULL,
  language TEXT NOT NULL
) STRICT;

-- One row at most. Failures are counted here, so that pulling the plug does not forgive them.
CREATE TABLE pin (
  only INTEGER PRIMARY KEY CHECK (only = 1),
  salt BLOB NOT NULL,
  hash BLOB NOT NULL,
  failures INTEGER NOT NULL,
  failed_at INTEGER NOT NULL
) STRICT;
`;
