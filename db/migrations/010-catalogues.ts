export const catalogues = `
  CREATE TABLE catalogues (id TEXT PRIMARY KEY, content TEXT NOT NULL, sum INTEGER NOT NULL) STRICT;
`;
