import { expect, test } from 'vitest';
import { eraseGroup } from '../../db/erase';
import { temporaryStore } from '../../db/testing';
import { setupSchema, startGame } from '../../engine/games';
import { newSession } from '../../engine/session';
import { summarise } from '../../engine/summary';
import { merge } from './merge';

test('an answer given after collection is merged, but an erased one does not come back', () => {
  const store = temporaryStore();
  const setup = setupSchema.parse({ game: 'citizens', scenario: { name: 'Test', rounds: 1 } });
  const players = { white: { name: 'Ada' }, black: { name: '' } };
  const early = newSession(
    { id: 'a', setup, players, seed: 1, group: '7B', lesson: { prediction: 5 } },
    1000,
  );
  const late = { ...early, updatedAt: 2000, lesson: { prediction: 5, reflection: 'Luck' } };
  const pour = (...sessions) =>
    sessions.forEach((each) => merge(store, each, summarise(startGame(setup).story(), [])));

  pour(early, late, early);
  expect(store.sessions.find('a').lesson).toEqual(late.lesson);
  eraseGroup(store, '7B');
  pour(late);
  expect(JSON.stringify(store.sessions.find('a'))).not.toMatch(/Ada|Luck|prediction/);
});
