export const evidence = `
-- All null for the visits that were stored before these were counted.
ALTER TABLE visits ADD COLUMN beats TEXT;
ALTER TABLE visits ADD COLUMN moves INTEGER;
ALTER TABLE visits ADD COLUMN guess INTEGER;
ALTER TABLE visits ADD COLUMN scenario TEXT;
ALTER TABLE visits ADD COLUMN rules TEXT;
ALTER TABLE visits ADD COLUMN level TEXT;
ALTER TABLE visits ADD COLUMN inheritance REAL;
ALTER TABLE visits ADD COLUMN dividend REAL;
ALTER TABLE visits ADD COLUMN floor REAL;
ALTER TABLE visits ADD COLUMN answer TEXT;
CREATE INDEX visits_day ON visits (day);

-- How each finished life of a visit ended. Nothing here leads to its session.
CREATE TABLE endings (
  key INTEGER PRIMARY KEY,
  visit INTEGER NOT NULL,
  rules TEXT NOT NULL,
  level TEXT,
  won INTEGER NOT NULL,
  round INTEGER NOT NULL,
  fen TEXT NOT NULL
) STRICT;
CREATE INDEX endings_visit ON endings (visit);
`;
