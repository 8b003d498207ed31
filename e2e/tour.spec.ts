import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { ROOT } from './support/app';
import { reachByArrows } from './tour/arrows';
import { audit } from './tour/audit';
import { showOn } from './tour/displays';
import { inspect } from './tour/inspect';
import { FULL_TOUR, SHORT_TOUR } from './tour/legs';
import { doubleTapEach, pressEach } from './tour/presses';
import { STOPS } from './tour/stops';
import { sharedTour } from './tour/tour';

const { legs, doubleTapped } = process.env.CITIZENS_FULL_TOUR ? FULL_TOUR : SHORT_TOUR;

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

async function faultsAt(tour, name) {
  const stop = STOPS[name];
  const arrive = () => tour.goTo(stop, { language, words: 'longest', display: 'small' });
  const faults = new Map();
  const note = (where, found) => {
    for (const fault of found) faults.set(fault, [...(faults.get(fault) ?? []), where]);
  };

  await arrive();
  const { page } = tour;
  for (const display of EXTREMES) {
    await showOn(tour, display, { sketch: true });
    note(display, await page.evaluate(inspect));
  }
  await showOn(tour, stop.exhibit ? 'small+high-contrast' : 'small');
  note('axe', await audit(page));
  note('a click', await pressEach(tour));
  if (stop.exhibit) note('arrows', await reachByArrows(tour));
  if (doubleTapped.includes(name)) note('a double tap', await doubleTapEach(tour, arrive));
  return [...faults].map(([fault, where]) => `${fault} (${where.join(', ')})`);
}

for (const [leg, names] of Object.entries(legs)) {
  test.describe(leg, () => {
    const current = sharedTour();

    for (const name of names) {
      test(`all is within reach at ${name}`, async () => {
        expect(await faultsAt(current(), name)).toEqual([]);
      });
    }

    if (!names.includes('bartleby-notice')) return;
    test('a Bartleby notice leaves the board where it was', async () => {
      const tour = current();
      const places = [];
      for (const name of ['bartleby', 'bartleby-notice']) {
        await tour.goTo(STOPS[name], { language, words: 'longest', display: 'portrait' });
        places.push(await tour.window.board.boundingBox());
      }
      expect(places[1]).toEqual(places[0]);
    });
  });
}
