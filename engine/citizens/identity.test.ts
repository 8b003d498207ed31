import { expect, test } from 'vitest';
import { rulesKey } from './identity';
import { BUILT_IN, DEFAULT_SCENARIO } from './scenarios';

const base = BUILT_IN[DEFAULT_SCENARIO];
const changed = (fields) => rulesKey({ ...base, ...fields });
const gift = { label: 'Gift', round: 2, pieces: { pawn: 1 } };

test.each([
  { name: 'Another', description: 'Words', questions: ['Why?'] },
  { grants: base.grants.map((grant) => ({ ...grant, label: 'Renamed' })) },
  { grants: [...base.grants, { ...gift, pieces: { pawn: 0 } }] },
  { later: [], other: null, flag: false, missing: undefined },
])('the rules are the same with %j', (fields) => {
  expect(changed(fields)).toBe(rulesKey(base));
});

test.each([
  { rounds: 11 },
  { dice: null },
  { queenCoin: { fromRound: 6, tailsTakes: 'survivors' } },
  { grants: [...base.grants, gift] },
  { grants: [...base.grants, { ...gift, pieces: {}, later: 3 }] },
  { later: [{ label: 'Rent', round: 2 }] },
])('the rules differ with %j', (fields) => {
  expect(changed(fields)).not.toBe(rulesKey(base));
});

test('neither the order of grants nor the label of a later rule counts', () => {
  expect(changed({ grants: [gift, ...base.grants], later: [{ label: 'A', round: 2 }] })).toBe(
    changed({ grants: [...base.grants, gift], later: [{ round: 2, label: 'B' }] }),
  );
});
