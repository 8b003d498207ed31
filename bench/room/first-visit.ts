import type { Browser } from '@playwright/test';
import { SHIPPED_LANGUAGES } from '../../engine/languages/languages';
import { report } from '../base/suite';
import type { Running } from '../app/launch';
import { launchChromium } from './chromium';
import { Device } from './device';
import { KINDS, openRoom, type Door, type Kind } from './lessons';
import { Wifi } from './wifi';

const TARGET = 600;
const AMERICAN = KINDS.budget.scenarios[0];
const SPARE_FONT_BYTES = `performance.getEntriesByType('resource')
  .filter(({ name }) => /assets.(face|noto)-/.test(name))
  .reduce((sum, { transferSize }) => sum + transferSize, 0)`;

/** Kilobytes from an empty cache to the lesson's own work. The steps before it come in one file, which is counted. */
async function visit(browser: Browser, door: Door, kind: Kind, locale: string): Promise<number> {
  // By socket, since buttons have other names in each language.
  const device = await Device.join(door);
  await device.formTeam(`${kind} ${locale}`);
  if (kind === 'budget') await device.call('team.choose', { policy: AMERICAN });
  if (kind === 'society') await device.call('team.choose', { tax: 50 });
  await device.call('team.begin');

  const wifi = await Wifi.to(door);
  const origin = `http://127.0.0.1:${wifi.port}`;
  const localStorage = [{ name: 'token', value: device.token }];
  const page = await browser.newPage({
    locale,
    reducedMotion: 'reduce',
    viewport: { width: 390, height: 844 },
    storageState: { cookies: [], origins: [{ origin, localStorage }] },
  });
  await page.goto(origin);
  if (kind !== 'society') await page.locator('footer .primary').click();
  await page
    .locator(kind === 'society' ? 'figure svg' : '.board')
    .first()
    .waitFor({ state: 'attached' });
  await page.evaluate('document.fonts.ready');
  for (let before = 0; before < wifi.bytes; await page.waitForTimeout(150)) before = wifi.bytes;
  const spare = await page.evaluate<number>(SPARE_FONT_BYTES);
  await page.close();
  wifi.close();
  if (spare && locale === 'zh')
    report(`${locale}, more since this machine has no font`, `${Math.round(spare / 1000)} KB`);
  return Math.round((wifi.bytes - spare) / 1000);
}

/** A language adds the same to every kind, so each kind is tried in English and the first in them all. */
export async function measureFirstVisits(teacher: Running): Promise<void> {
  const browser = await launchChromium();
  const [kinds, languages] = [new Map<string, number>(), new Map<string, number>()];
  try {
    for (const kind of ['choices', 'lives', 'refusals', 'budget', 'society'] as const) {
      const door = await openRoom(teacher, kind);
      kinds.set(kind, await visit(browser, door, kind, 'en'));
      for (const language of kind === 'choices' ? SHIPPED_LANGUAGES : [])
        if (language !== 'en') languages.set(language, await visit(browser, door, kind, language));
    }
  } finally {
    await browser.close();
  }
  const listed = (sizes: Map<string, number>): string =>
    `${[...sizes].map((size) => size.join(' ')).join(', ')} KB`;
  const dearest = Math.max(0, Math.max(...languages.values()) - (kinds.get('choices') ?? 0));
  const worst = Math.max(...kinds.values()) + dearest;
  report('a first visit in English', listed(kinds));
  report('to a life of choices', listed(languages));
  report('the largest lesson in the largest language', `${worst} KB`, {
    words: `under ${TARGET} KB`,
    met: worst < TARGET,
  });
}
