export const teams = `
  CREATE TABLE teams (id TEXT PRIMARY KEY, content TEXT NOT NULL, sum INTEGER NOT NULL) STRICT;
`;
