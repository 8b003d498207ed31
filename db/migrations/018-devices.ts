export const devices = `
  CREATE TABLE devices (id TEXT PRIMARY KEY, content TEXT NOT NULL, sum INTEGER NOT NULL) STRICT;
`;
