export const logos = `
  CREATE TABLE logos (id TEXT PRIMARY KEY, content TEXT NOT NULL, sum INTEGER NOT NULL) STRICT;
`;
