// First, since it stands in for Electron.
import {
  LONG,
  PLAN,
  SHORT,
  begin,
  connect,
  enter,
  eventsOf,
  fetchFrom,
  openRoom,
  seat,
  startApp,
  step,
} from '../../e2e/support/windowless-room';
import { describe, expect, onTestFinished, test, vi } from 'vitest';

describe('a lesson', () => {
  test('two teams live, answer and hand in, and neither is sent anything of the other', async () => {
    const room = await openRoom();
    room.context.store.nicknames.put('7b', {
      group: '7B',
      lesson: room.lesson.id,
      names: ['Listed'],
    });
    const devices = [await begin(room, 'Wren'), await begin(room, 'Lark')];
    await room.staff('settings.change', { language: 'fr' });
    await Promise.all(
      devices.map(async (device) => {
        let now = await device.call('play.open', device.life);
        while (now.awaiting)
          now = await device.call('play.act', {
            ...step(device.life, now.at),
            intent: { type: 'computer', steps: 50 },
          });
        await device.call('team.say', { student: device.student, question: 'q', text: 'No.' });
      }),
    );
    expect((await room.view()).teams).toMatchObject([
      { nicknames: ['Wren'], step: 'answer', connection: 'connected', life: { round: 1 } },
      { nicknames: ['Lark'] },
    ]);

    const [wren, lark] = devices;
    await wren.call('team.leave', { finished: true });
    await wren.next({ type: 'ended', why: 'left' });
    const again = await connect(room);
    again.send({ type: 'hello', token: wren.token });
    await again.next({ type: 'ended', why: 'unknown' });
    expect(await (await enter(room)).refused('team.reopen', wren.team.code)).toBe('teamHandedIn');
    expect((await room.view()).teams[0]).toMatchObject({ step: 'done', connection: 'none' });
    expect(room.context.tables.find(wren.life)).toBeUndefined();
    for (const secret of ['Wren', wren.team.id, 'Listed', 'broadcast', room.dataDir])
      expect(lark.all.join()).not.toContain(secret);
    expect(room.context.store.settings.station.team).toBeNull();
  });

  test.each([false, true])('each team has a lot of its own, with vote: %s', async (vote) => {
    const room = await openRoom({ scenarios: [SHORT, LONG], vote });
    const lots = new Set();
    for (let place = 0; place < 30 && lots.size < 2; place++) {
      const device = await seat(room, `S${place}`);
      if (vote) await device.call('team.vote', { student: device.student, voteBefore: 'none' });
      lots.add((vote ? await device.call('team.drawLot') : device.team).setup.scenario.rounds);
    }
    expect(lots.size).toBe(2);
  });

  test('one team’s society does not stop another’s, and only the lesson’s is lived', async () => {
    const room = await openRoom({ kind: 'society' });
    const lives = Promise.withResolvers();
    room.context.runner.runCached = () => lives.promise;
    const [one, other] = [await seat(room, 'Wren'), await seat(room, 'Lark')];
    const asked = { scenario: SHORT, seed: 1, taxes: [50] };
    void one.ask('society.run', asked);
    await one.next({ type: 'broadcast', topic: 'society' });
    await other.call('society.stop');
    expect((await one.call('society.read', asked)).running).toBe(true);
    expect((await other.call('society.read', asked)).running).toBe(false);
    expect(await other.refused('society.run', { ...asked, seed: 2 })).toBe('notForStudents');
    expect(room.context.jobs.list()).toEqual([]);
  });

  test('odds are refused at levels that the teacher did not set', async () => {
    const device = await seat(await openRoom({ kind: 'budget' }), 'Wren');
    const at = (xin) => [{ scenario: SHORT, levels: { xin, entropy: 'random' } }];
    expect(await device.refused('odds.advance', at('keen'))).toBeUndefined();
    expect(await device.refused('odds.advance', at('grandmaster'))).toBe('notForStudents');
  });
});

describe('the teacher', () => {
  test.each([
    [{ paused: true }, { paused: false }],
    [{ hold: 'begin' }, { hold: 'work' }],
  ])('keeps a move waiting under %o', async (imposed, lifted) => {
    const room = await openRoom();
    const wren = await begin(room, 'Wren');
    await room.staff('room.control', imposed);
    await wren.next({ type: 'controls', waiting: true });
    const moved = wren.call('play.act', step(wren.life));
    for (let time = 0; time < 3; time++) await wren.call('team.desk');
    expect(eventsOf(room, wren)).toBe(0);
    await room.staff('room.control', lifted);
    expect((await moved).at).toBe(1);
  });

  test('sees which teams have reached the hold', async () => {
    const room = await openRoom();
    const held = async () => (await room.view()).teams.map((team) => team.held);
    await begin(room, 'Wren');
    const lark = await seat(room, 'Lark');
    await seat(room, 'Slow');
    await room.staff('room.control', { hold: 'begin' });
    const begun = lark.call('team.begin');
    await expect.poll(held).toEqual([true, true, false]);
    await room.staff('room.control', { hold: 'work', paused: true });
    expect(await held()).toEqual([false, false, false]);
    await room.staff('room.control', { paused: false });
    await begun;
    await room.staff('room.finish');
    expect(await held()).toEqual([true, true, false]);
  });

  test('finishes every life by computer, and can stop it', async () => {
    const room = await openRoom();
    const devices = [await begin(room, 'Wren'), await begin(room, 'Lark')];
    await seat(room, 'Late');
    const stopped = room.staff('room.finish');
    await room.staff('jobs.stop', room.context.jobs.list()[0].id);
    await stopped;
    expect(room.context.jobs.list()[0].end.value).toEqual({ count: 0, stopped: true });
    await room.staff('room.finish');
    expect((await room.view()).teams.map(({ step }) => step)).toEqual([
      'answer',
      'answer',
      'begin',
    ]);
    for (const device of devices) await device.next({ type: 'stale' });
  });

  test('renames a team, removes it and brings it back', async () => {
    const room = await openRoom();
    const wren = await begin(room, 'Rude');
    await room.staff('room.rename', { team: wren.team.id, names: ['Wren'] });
    expect(
      JSON.stringify([await wren.call('team.desk'), await wren.call('play.open', wren.life)]),
    ).not.toContain('Rude');

    await room.staff('room.remove', wren.team.id);
    await wren.next({ type: 'ended', why: 'removed' });
    expect(room.heard.at(-1)).toMatchObject([
      'room',
      { teams: [], removed: [{ nicknames: ['Wren'] }] },
    ]);
    const again = await enter(room);
    expect(await again.refused('team.reopen', wren.team.code)).toBe('wrongCode');
    await room.staff('room.bringBack', wren.team.id);
    expect((await again.call('team.reopen', wren.team.code)).lives).toHaveLength(1);
  });

  test('brings a removed team back to its device, which can do nothing meanwhile', async () => {
    const room = await openRoom();
    const wren = await begin(room, 'Wren');
    await room.staff('room.remove', wren.team.id);
    const [pushy, patient] = [await connect(room), await connect(room)];
    for (const device of [pushy, patient]) {
      device.send({ type: 'hello', token: wren.token });
      await device.next({ type: 'removed' });
    }
    pushy.send({ type: 'call', n: 99, name: 'team.desk' });
    await pushy.next({ type: 'ended', why: 'unknown' });
    await room.staff('room.bringBack', wren.team.id);
    await patient.next({ type: 'welcome', token: wren.token });
    expect((await room.view()).teams).toMatchObject([
      { connection: 'connected', life: { born: 0 } },
    ]);
  });

  test('has a timer that goes by itself, a while after it has run out', async () => {
    const room = await openRoom();
    await room.staff('room.control', { timer: 60 });
    const wren = await enter(room);
    await wren.next({ type: 'controls' });
    const [now, clock] = [Date.now(), vi.spyOn(Date, 'now')];
    onTestFinished(() => clock.mockRestore());
    clock.mockReturnValue(now + 70_000);
    expect((await room.view()).controls.timer).toEqual({ seconds: 60, left: 0 });
    clock.mockReturnValue(now + 100_000);
    expect((await room.view()).controls.timer).toBeNull();
    expect((await wren.next({ type: 'controls' })).controls.timer).toBeNull();
  });

  test('changes the rules, and only new teams get them', async () => {
    const room = await openRoom();
    const wren = await begin(room, 'Wren');
    await room.staff('lessons.edit', { id: room.lesson.id, plan: { ...PLAN, scenarios: [LONG] } });
    await room.view();
    expect((await seat(room, 'Lark')).team.setup.scenario.rounds).toBe(2);
    await wren.call('play.act', step(wren.life));
    expect((await room.view()).teams).toHaveLength(2);
  });

  test.each([
    ['closing it', ({ staff }) => staff('room.close')],
    ['erasing names', ({ staff }) => staff('debrief.erase', '7B')],
    ['deleting the lesson', ({ staff, lesson }) => staff('lessons.delete', lesson.id)],
    ['starting an exhibit', ({ context }) => context.exhibit.enter()],
    ['locking a kiosk', ({ context }) => context.exhibit.enter({ team: null })],
    [
      'restoring a backup made while it was open',
      async ({ staff, context }) => {
        await context.maintenance.backUp();
        await staff('backups.restore', { name: (await staff('backups.list'))[0].name });
      },
    ],
  ])('ends the room and every token by %s', async (_, act) => {
    const room = await openRoom();
    const wren = await begin(room, 'Wren');
    await act(room);
    await wren.next({ type: 'ended', why: 'closed' });
    expect(await room.staff('room.state')).toEqual({ view: null, interrupted: null });
    expect(room.context.store.devices.all()).toEqual([]);
    await room.staff('room.close');
    await expect(fetchFrom(room, '/')).rejects.toThrow();
    if (room.context.exhibit.locked)
      await expect(room.staff('room.open', { lesson: null })).rejects.toThrow('cannot open a room');
  });

  test('opens a room with no lesson, in which no team can form', async () => {
    const { addresses, code, lesson } = await startApp().staff('room.open', { lesson: null });
    expect(lesson).toBeNull();
    const device = await enter({ url: addresses[0].url, code });
    expect(await device.refused('team.form', ['Wren'])).toBe('notNow');
  });
});

test('a device enters and corrects its own rounds, and only if the lesson says so', async () => {
  const event = { type: 'round', end: 'agreement', captured: { pawn: 1 }, survivors: {} };
  const entry = ({ life }) => ({ id: life, at: 0, intent: { type: 'enter', event } });
  const plain = await begin(await openRoom({ opponent: null }), 'Ada');
  expect(await plain.refused('play.act', entry(plain))).toBe('notEntered');

  const room = await openRoom({ opponent: null, real: 'board' });
  const [ada, ben] = [await begin(room, 'Ada'), await begin(room, 'Ben')];
  expect((await ada.call('team.desk')).tables).toBeNull();
  expect(await ada.call('play.act', entry(ada))).toMatchObject({ at: 1, awaiting: null });
  expect(await ben.refused('play.correct', { id: ada.life, at: 1 })).toBe('notForStudents');
  await ada.call('play.correct', { id: ada.life, at: 1 });
  expect(await ada.call('play.act', entry(ada))).toMatchObject({ at: 1 });
  expect(room.context.store.sessions.find(ada.life).tookBack.count).toBe(1);
});
