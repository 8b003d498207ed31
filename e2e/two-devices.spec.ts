import { expect } from './support/app';
import { BRIEF_LESSON, PHONE, test } from './support/room';

const PLAN = { ...BRIEF_LESSON, opponent: null, seed: 1, questions: [] };

test('two friends play from two phones, through a cut and a reload', async ({
  openRoom,
  visit,
}) => {
  const { teacher: host } = await openRoom(PLAN);
  await host.call('room.close');
  await host.press('Begin a life');
  await host.seatTwoPeople();
  await host.press('On two devices');
  await host.sees('Waiting for a device');
  const { code, addresses } = (await host.call('room.state')).value.view;
  const room = { code, port: Number(new URL(addresses[0].url).port) };

  const [ana, bo] = await Promise.all(
    Object.entries({ Ana: 'Xin', Bo: 'Entropy' }).map(async ([name, side]) => {
      const friend = await visit(room, PHONE);
      await friend.page.getByLabel('Your nickname').fill(name);
      await friend.press(`Play as ${side}`);
      return friend;
    }),
  );
  for (const friend of [ana, bo]) await friend.sees(/Ana’s turn|Your turn/);
  for (const friend of [ana, bo]) await friend.press('Begin round 1');
  await expect(bo.board.locator('.orientation-black')).toBeVisible();
  await ana.play('e1e2');
  await bo.play('e7e6');

  bo.wifi.cut();
  await ana.sees('Bo is disconnected');
  await ana.play('e2e3');
  bo.wifi.restore();
  await bo.ready();
  await ana.page.reload();
  await ana.press('Take back');
  await bo.press('Agree');
  await ana.ready();
  for (const each of [ana, bo, host]) await expect(each.board).toHaveAttribute('data-at', '2');
});
