export const findings = `
  CREATE TABLE findings (key TEXT PRIMARY KEY, content TEXT NOT NULL, sum INTEGER NOT NULL) STRICT;
`;
