import { expect, test } from 'vitest';
import { replay, setupSchema } from '../games';
import { assessMoves } from './assess';
import { turningPoints } from './turning-points';

test('tells rules, luck and choice apart, and names a better move', () => {
  const setup = setupSchema.parse({
    game: 'citizens',
    scenario: {
      name: 'Test',
      rounds: 2,
      grants: [
        { label: 'Army', round: 1, pieces: { queen: 1, rook: 2, bishop: 2, knight: 2, pawn: 8 } },
      ],
      dice: { fromRound: 2, count: 1 },
    },
  });
  const moves = 'e2e4 e7e5 d1h5 b8c6 h5e5 c6e5 d2d4'
    .split(' ')
    .map((move) => ({ type: 'move', move }));
  const events = [...moves, { type: 'draw' }, { type: 'dice', values: [1] }];
  const frames = [];
  const story = replay(setup, events, (frame) => frames.push(frame)).story();

  expect(turningPoints(story, frames, assessMoves({ setup, events, from: 0 }))).toMatchObject([
    { cause: 'rules', phase: { kind: 'birth' } },
    { cause: 'choices', index: 4, better: expect.not.stringMatching('h5e5') },
    { cause: 'rules', phase: { kind: 'dice' } },
    { cause: 'luck', kind: 'dice' },
  ]);
});

test('a move that throws away a won round by drawing it is a mistake', () => {
  const setup = setupSchema.parse({ game: 'citizens', scenario: { name: 'Test', rounds: 1 } });
  const events = 'e1e2 g8f6 e2e1 f6g8 e1e2 g8f6 e2e1 f6g8'
    .split(' ')
    .map((move) => ({ type: 'move', move }));
  const frames = [];
  const story = replay(setup, events, (frame) => frames.push(frame)).story();
  const points = turningPoints(story, frames, assessMoves({ setup, events, from: 0 }));
  expect(points.at(-1)).toMatchObject({ kind: 'mistake', index: 7 });
});
