import { expect, test, vi } from 'vitest';
import { CitizensGame } from '../../../engine/citizens/game';
import { scenarioSchema } from '../../../engine/citizens/scenario';
import { cardsOf } from './offer-cards';

vi.mock('../../base/catalogue.svelte', () => ({ catalogues: new Map() }));
vi.mock('../../base/settings.svelte', () => ({ settings: { language: 'en' } }));

test('at a real board, skill buys something that needs no computer', () => {
  const offers = [{ label: 'School', round: 2, skill: 2 }];
  const scenario = scenarioSchema.parse({ name: 'Brief', rounds: 2, offers });
  const game = new CitizensGame(scenario);
  game.apply({ type: 'draw' });
  const gets = (atBoard) => cardsOf(scenario, game.pending, atBoard)[0].gets[0].text;
  expect(gets(true)).toContain('take back 2 moves');
  expect(gets(false)).toContain('The computer plays');
});
