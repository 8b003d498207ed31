export const binSums = 'ALTER TABLE bin ADD COLUMN sum INTEGER;';
