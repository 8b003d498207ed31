export const answers = `
-- All null for the visits that were stored before these were kept.
ALTER TABLE visits ADD COLUMN hour INTEGER;
ALTER TABLE visits ADD COLUMN odds REAL;
ALTER TABLE visits ADD COLUMN asked TEXT;
ALTER TABLE visits ADD COLUMN answers TEXT;
ALTER TABLE visits ADD COLUMN sum INTEGER;

-- Each wording that a visitor has answered, by its digest.
CREATE TABLE questions (id TEXT PRIMARY KEY, content TEXT NOT NULL, sum INTEGER NOT NULL) STRICT;
`;
