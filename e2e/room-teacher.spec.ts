/** The teacher's side of the room. Its devices are bare sockets: `room.spec.ts` has real browsers. */
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { SOCKET_PATH } from '../engine/classroom/room';
import { expect, pullThePlug, test } from './support/app';
import { onNetworks } from './support/room';

const MARKUP = '<img src=x>\u202eAl';

async function joinAs(window, names) {
  const { addresses, code } = (await window.call('room.state')).value.view;
  const host = `127.0.0.1:${new URL(addresses[0].url).port}`;
  const socket = new WebSocket(`ws://${host}${SOCKET_PATH}`, { origin: `http://${host}` });
  // It is cut when the app is killed.
  socket.on('error', () => {});
  socket.setMaxListeners(0);
  const ask = (message, isReply) =>
    new Promise((resolve) => {
      socket.on('message', (data) => isReply(JSON.parse(data)) && resolve(JSON.parse(data)));
      socket.send(JSON.stringify(message));
    });
  await once(socket, 'open');
  await ask({ type: 'join', code }, ({ type }) => type === 'welcome');
  let calls = 0;
  async function call(name, payload) {
    const n = ++calls;
    const { value, failure } = await ask({ type: 'call', n, name, payload }, (to) => to.n === n);
    expect(failure).toBeUndefined();
    return value;
  }
  return { call, socket, ...(await call('team.form', names)) };
}

test('a teacher opens the room in five presses, runs it, and reopens it after a power cut', async ({
  launch,
}) => {
  const window = await launch();
  const { page, dataDir } = window;
  await onNetworks(window, { wifi: '127.0.0.1', cable: '127.0.0.2' });
  await page.evaluate(() => {
    window.presses = 0;
    addEventListener('pointerdown', () => window.presses++, true);
  });
  await window.press('Classroom');
  await window.press(/^A life of choices/);
  await page.getByLabel('Name of the group').click();
  await page.keyboard.type('7B');
  await window.press('Save');
  await window.press('Open the room');
  const code = await page.locator('dd.code').innerText();
  expect(code).toMatch(/^\d{3} \d{3}$/);
  expect(await page.evaluate(() => window.presses)).toBeLessThanOrEqual(5);

  const { call, socket, team, lesson } = await joinAs(window, [MARKUP, 'Bo']);
  const card = page.locator('li button');
  await expect(card).toContainText('<img src=x>');
  expect(await card.innerText()).not.toContain('\u202e');

  await test.step('the wall tells nothing that was said until the teacher shows it', async () => {
    const [al, bo] = team.students.map(({ id }) => id);
    const stage = page.locator('.stage');
    await window.press('Project');
    await expect(stage).toContainText(code);
    await call('team.vote', { student: al, voteBefore: 'floor' });
    await expect(page.locator('footer')).toContainText(/\/ [3-9]/);
    for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
    await window.sees('Answered: 1 of 2');
    await expect(stage).not.toContainText('floor');
    await window.press('Show the results');
    await expect(stage).toContainText('A floor');

    await call('team.vote', { student: bo, voteBefore: 'none' });
    await call('team.drawLot');
    for (const student of [al, bo]) await call('team.say', { student, prediction: 50 });
    await call('team.begin');
    for (const button of ['Run the room', 'Finish by computer', 'Finish them'])
      await window.press(button);
    await expect(window.button('Finish by computer')).toBeDisabled();
    await window.key('Escape');
    const question = lesson.questions.findLast(({ when }) => when === 'after').id;
    const answer = (student, text) => call('team.say', { student, question, text });
    await answer(al, '<b>Luck</b>');
    await page.keyboard.press('End');
    await window.sees('Answered: 1 of 2');
    await window.press('Show all so far');
    await expect(stage).toContainText('<b>Luck</b>');
    await answer(bo, 'Unread');
    await answer(al, 'Rewritten');
    await window.sees('Answered: 2 of 2');
    await page.keyboard.press('Escape');
    await expect(card).toContainText('Connected');
    await expect(card).not.toContainText(/Bo|code/);
  });

  // The room takes seconds to notice the change, so it is looked for further on.
  await page.getByLabel('This computer’s addresses').selectOption({ index: 1 });
  await expect(page.locator('dd.address')).toContainText('127.0.0.2:');
  await onNetworks(window, { wifi: '127.0.0.1', cable: '127.0.0.3' });

  socket.terminate();
  await window.sees('Connection lost');
  await card.click();
  await page.getByLabel('Student 1').fill('Al');
  await window.press('Rename');
  await page.getByRole('switch').check();
  await expect(card).toContainText('Al and Bo');
  await card.click();
  await window.press(/^Remove Team/);
  await expect(card).toHaveCount(0);
  await window.press('Undo');
  await expect(card).toHaveCount(1);

  await expect(window.button(/^The room is open/)).toContainText('The address has changed');
  await expect(page.locator('dd.address')).toContainText('127.0.0.3:');

  await pullThePlug(window);
  const again = await launch({ dataDir });
  await onNetworks(again, { wifi: '127.0.0.1' });
  await again.button('Reopen').waitFor();
  await again.key('Enter');
  await again.press('Reopen');
  await again.sees(code);
  await again.press('Back');
  await again.sees('Answering');
  await again.press(/^The room is open/);
  await again.press('Close the room');
  await again.page.getByRole('dialog').getByRole('button', { name: 'Close the room' }).click();
  await again.sees('Open the room');
  await expect(again.button(/^The room is open/)).toHaveCount(0);

  // A room can also close under the projector, as when a command erases its names.
  await again.press('Open the room');
  await again.press('Project');
  await again.page.locator('.stage').waitFor();
  await again.call('room.close');
  await again.sees('Ready lessons');
});
