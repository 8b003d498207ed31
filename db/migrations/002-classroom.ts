export const classroom = `
CREATE TABLE scenarios (id TEXT PRIMARY KEY, content TEXT NOT NULL) STRICT;
CREATE TABLE lessons (id TEXT PRIMARY KEY, content TEXT NOT NULL) STRICT;
`;
