import { expect } from './support/app';
import { readCatalogue } from './support/messages';
import { PHONE, test } from './support/room';
import { inspect } from './tour/inspect';

const PLAN = {
  group: '7B',
  scenarios: [{ name: 'Brief', rounds: 1 }],
  opponent: null,
  seed: 1,
  byLot: true,
  questions: [],
};
const SMALL = { ...PHONE, viewport: { width: 360, height: 640 }, typed: true };
const LONG_NAME = 'Wolkenkuckucksheimbewohnerin';

test('what only a device shows fits a small phone, in German and Arabic', async ({
  openRoom,
  visit,
}) => {
  const room = await openRoom(PLAN);
  const { teacher } = room;
  const phones = await Promise.all(
    ['de', 'ar'].map(async (locale) =>
      Object.assign(await visit(room, { ...SMALL, locale }), {
        locale,
        words: readCatalogue(locale),
      }),
    ),
  );
  const [first, second] = phones;
  const both = (step) => Promise.all(phones.map(step));
  const press = (phone, key) => phone.press(phone.words[key]);
  const fill = (phone, key, text) =>
    phone.page.getByLabel(phone.words[key], { exact: true }).fill(text);

  async function fits({ page, words, locale }, key) {
    const [longest] = words[key].split(/\{.*\}/).sort((a, b) => b.length - a.length);
    await page.getByText(longest).first().waitFor();
    await page.evaluate(() => document.fonts.ready);
    // On a phone, the table's tools are in a column that scrolls.
    const tools = await page.locator('#table').count();
    const faults = await page.evaluate(inspect);
    const wrong = faults.filter((fault) => !(tools && fault.endsWith('is out of sight')));
    expect.soft(wrong, `${key} in ${locale}`).toEqual([]);
  }

  await teacher.call('room.control', { timer: 600 });
  await both(async (phone) => {
    await fits(phone, 'device.join.hint');
    await fill(phone, 'room.code', room.code);
    await press(phone, 'device.enter');
    await fits(phone, 'pair.seekHint');
    await fill(phone, 'pair.nickname', `${LONG_NAME}${phone.locale}`);
    await press(phone, 'pair.seek');
    await fits(phone, 'pair.codeHint');
  });
  await fill(second, 'pair.code', await first.page.locator('.own').innerText());
  await press(second, 'pair.join');
  await both((phone) => phone.page.getByRole('slider').fill('10'));
  await both((phone) => fits(phone, 'team.predictTitle'));
  await first.page.locator('footer .primary').click();
  await fits(first, 'pair.whenReady');
  await second.page.locator('footer .primary').click();
  await both((phone) => fits(phone, 'ledger.begin'));
  await both((phone) => phone.page.locator('.veil .primary').click());

  await teacher.call('room.control', { paused: true });
  await both((phone) => fits(phone, 'device.paused.hint'));
  await teacher.call('room.control', { paused: false });
  await both((phone) => expect(phone.page.getByRole('dialog')).toBeHidden());
  await fits(first, 'pair.yourTurn');
  await fits(second, 'pair.theirTurn');
  const { id, at } = await first.view().then(({ head, at }) => ({ id: head.id, at }));
  await first.call('pair.propose', { kind: 'draw', id, at });
  await Promise.all([fits(first, 'pair.asked'), fits(second, 'pair.asks.draw')]);
  await press(second, 'pair.agree');

  // Each is told the result as their own.
  await Promise.all([
    fits(first, 'you.white.out-of-rounds'),
    fits(second, 'you.black.out-of-rounds'),
  ]);
  await press(first, 'team.answer');
  await fits(first, 'team.handIn');
  await first.sees(first.words['you.white.out-of-rounds']);
  second.wifi.cut();
  await Promise.all([fits(first, 'pair.dropped'), fits(second, 'device.reconnecting')]);
  second.wifi.restore();
  await expect(second.page.getByText(second.words['device.reconnecting'])).toBeHidden();
  await teacher.call('room.close');
  await both((phone) => fits(phone, 'device.closed.hint'));

  await teacher.press('Begin a life');
  await teacher.seatTwoPeople();
  await teacher.press('On two devices');
  await teacher.sees('Waiting for a device');
  const { code } = (await teacher.call('room.state')).value.view;
  await both(async (phone) => {
    await fill(phone, 'room.code', code);
    await press(phone, 'device.enter');
    await fits(phone, 'pair.playAs');
  });

  await test.step('Chinese is not boxes, whether or not this machine has a font for it', async () => {
    const { page } = await visit(room, { ...SMALL, locale: 'zh-CN' });
    await page.getByRole('heading').waitFor();
    // Each character is a square, and a box is narrower.
    await page.waitForFunction(() => {
      const heading = document.querySelector('h1');
      const text = document.createRange();
      text.selectNodeContents(heading);
      const each = text.getBoundingClientRect().width / heading.textContent.length;
      return each > 0.95 * parseFloat(getComputedStyle(heading).fontSize);
    });
  });
});
