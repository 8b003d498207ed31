import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './support/app';
import { audit } from './tour/audit';
import { showOn } from './tour/displays';
import { inspect } from './tour/inspect';
import { doubleTapEach, pressEach } from './tour/presses';
import { STOPS } from './tour/stops';
import { expect, test } from './tour/tour';

/** French has the longest words. */
const language = process.env.TOUR_LANGUAGE ?? 'fr';

/** The tightest of each kind. `npm run screens` checks any other that it is asked for. */
const EXTREMES = [
  '4k',
  'portrait+large-text',
  'portrait+low-reach',
  'small+large-text+low-reach+forced-colours',
  'small+large-text',
];

test.describe.configure({ mode: 'parallel' });

test('every screen has a stop', () => {
  const source = readFileSync(join(ROOT, 'renderer/shell/screens.ts'), 'utf8');
  const [, table] = /const SCREENS = \{(.*?)\n\}/s.exec(source);
  const screens = [...table.matchAll(/^ {2}'?([\w-]+)'?:/gm)].map(([, name]) => name);
  expect(new Set(Object.values(STOPS).map(({ screen }) => screen))).toEqual(new Set(screens));
});

for (const [name, stop] of Object.entries(STOPS)) {
  test(`all is within reach at ${name}`, async ({ tour }) => {
    const { page } = tour;
    const arrive = () => tour.goTo(stop, { language, words: 'longest', display: 'small' });
    const faults = new Map();
    const note = (where, found) => {
      for (const fault of found) faults.set(fault, [...(faults.get(fault) ?? []), where]);
    };

    await arrive();
    for (const display of EXTREMES) {
      await showOn(tour, display, { sketch: true });
      note(display, await page.evaluate(inspect));
    }
    await showOn(tour, stop.exhibit ? 'small+high-contrast' : 'small');
    note('axe', await audit(page));
    note('a click missed it', await pressEach(tour));
    note('a double tap', await doubleTapEach(tour, arrive));
    expect([...faults].map(([fault, where]) => `${fault} (${where.join(', ')})`)).toEqual([]);
  });
}

test('a Bartleby notice leaves the board where it was', async ({ tour }) => {
  const places = [];
  for (const name of ['bartleby', 'bartleby-notice']) {
    await tour.goTo(STOPS[name], { language, words: 'longest', display: 'portrait' });
    places.push(await tour.window.board.boundingBox());
  }
  expect(places[1]).toEqual(places[0]);
});
