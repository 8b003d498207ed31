export const identity = `
ALTER TABLE sessions ADD COLUMN rules TEXT NOT NULL DEFAULT '';
-- For a "what if": as JSON, how much of each counted column it took over from its original.
ALTER TABLE sessions ADD COLUMN inherited TEXT;

DROP INDEX sessions_newest;
DROP INDEX sessions_scenario;

UPDATE sessions SET
  search = searchable(search),
  names = searchable(names),
  rules = coalesce(rules_of(head), ''),
  inherited = CASE WHEN instr(head, '"branchedFrom"') THEN inherited_by(head, events) END
FROM histories WHERE session = key;

-- It holds every column a filter reads, so that a search that finds nothing never leaves it.
CREATE INDEX sessions_newest ON sessions (
  started_at, id, search, names, game, scenario, status, group_name, people, starred,
  rules, round, inherited
);
CREATE INDEX sessions_rules ON sessions (rules, scenario);
`;
