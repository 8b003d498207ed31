import { expect, test, vi } from 'vitest';
import { BUILT_IN, DEFAULT_SCENARIO } from '../../../../engine/citizens/scenarios';
import { policyInWords } from './wording';

vi.mock('../../../base/catalogue.svelte', () => ({ catalogues: new Map() }));
vi.mock('../../../base/settings.svelte', () => ({ settings: { language: 'en' } }));

const base = BUILT_IN[DEFAULT_SCENARIO];
const withBonus = (change) => ({
  ...base,
  grants: base.grants.map((grant) => (grant.pieces.queen ? { ...grant, ...change } : grant)),
});

test.each([
  [{ pieces: { queen: 2, knight: 1 } }, 'In round 5: 1 queen and 1 knight'],
  [{ pieces: { rook: 3 } }, 'In round 5: 3 rooks in place of 1 queen'],
  [{ round: 2 }, 'In round 2: 1 queen'],
])('a policy names what the team bought, and not what the life gave anyway', (change, words) => {
  expect(policyInWords(base, withBonus(change))).toBe(words);
});
