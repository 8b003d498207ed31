import { expect, test, vi } from 'vitest';
import { playOut } from '../../engine/games/computer';
import { replay } from '../../engine/games/games';
import { setupSchema } from '../../engine/games/registry';
import { chanceText, moveLog } from './move-log';

vi.mock('../base/catalogue.svelte', () => ({ catalogues: new Map() }));
vi.mock('../base/settings.svelte', () => ({ settings: { language: 'en' } }));

test('the log counts the pieces that refuse on the board: the frozen, and not Bartleby', () => {
  const setup = setupSchema.parse({ game: 'bartleby', options: {} });
  const frames = [];
  for (const seed of [1, 2, 3]) {
    const events = playOut({ setup, levels: { white: 'random', black: 'random' }, seed });
    replay(setup, events, (frame) => frames.push(frame));
  }
  const thrown = frames.filter(({ event, waived }) => event?.type === 'refusals' && !waived);
  expect(thrown.some(({ resigned }) => resigned)).toBe(true);
  for (const frame of thrown) {
    const pieces = frame.refusing.filter((square) => square !== 'bartleby').length;
    expect(chanceText(frame).brief).toMatch(
      pieces > 0 ? new RegExp(`^${pieces} of `) : /^0 of [1-9]|Bartleby/,
    );
  }
});

test('a free step and a refused order belong to their turn, which names who refused', () => {
  const setup = setupSchema.parse({ game: 'bartleby', options: { step: 'free', roll: 'touched' } });
  const events = ['@g1', '@a8', { bartleby: 1 }, '@g2', 'g1f3', { g1: 5 }, 'e2e4', { e2: 2 }].map(
    (step) => (step.length ? { type: 'move', move: step } : { type: 'refusals', rolls: step }),
  );
  const frames = [];
  replay(setup, events, (frame) => frames.push(frame));
  const [, { number, white, black }] = moveLog(frames, frames.length - 1);
  expect([number, black]).toEqual([1, undefined]);
  expect(white.text).toMatch(/^Bartleby to .?g2.? · e4$/);
  expect(chanceText(white.chance).brief).toMatch(/^Prefers not to: .?knight on g1/);
});
