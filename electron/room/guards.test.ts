// First, since it stands in for Electron.
import {
  PLAN,
  begin,
  connect,
  drop,
  enter,
  eventsOf,
  fetchFrom,
  limit,
  openRoom,
  seat,
  startApp,
  step,
} from '../../e2e/support/windowless-room';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { createServer } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { addLesson } from '../../db/classroom/lessons';
import { databaseFile } from '../../db/store';
import { temporaryFolder } from '../../db/testing';
import { planSchema } from '../../engine/classroom/lesson';
import { SILENCE } from '../../engine/classroom/room';
import { STUDENT_CALLS } from '../gateway/student-calls';
import { openRoomAtLaunch } from './handlers';
import { LIMITS } from './limits';

describe('who gets in', () => {
  test('a stranger can call nothing, and a team nothing off its list or of another’s', async () => {
    const room = await openRoom();
    const [own, other] = [await begin(room, 'Wren'), await begin(room, 'Lark')];
    limit({ burst: 1e6, perSecond: 1e6, thread: { share: 1, grace: 1e6 } });
    const { store } = room.context;
    const theirs = () => [store.teams.find(other.team.id), store.sessions.find(other.life)];
    const before = theirs();
    const id = other.life;
    const payloads = [
      id,
      { ...step(id), start: 'poor', kind: 'draw' },
      other.team.code,
      { code: other.team.code, name: 'Lark', side: 'white' },
      { student: other.student, question: 'q', text: 'Mine now', voteAfter: 'none' },
      { team: other.team.id, names: ['Taken'] },
      undefined,
    ];

    const teamless = await enter(room);
    for (const [name, handler] of Object.entries(room.api)) {
      const ran = vi.spyOn(handler, 'run');
      const stranger = await connect(room);
      stranger.send({ type: 'call', n: 1, name, payload: id });
      await stranger.next({ type: 'ended', why: 'unknown' });
      expect(ran, name).not.toHaveBeenCalled();

      for (const device of [own, teamless])
        for (const payload of payloads) await device.ask(name, payload);
      const allowed = STUDENT_CALLS.get(name);
      if (!allowed || allowed.session) expect(ran, name).not.toHaveBeenCalled();
      if (allowed?.session)
        expect(
          payloads.some((each) => handler.schema.safeParse(each).success),
          name,
        ).toBe(true);
    }
    expect(theirs()).toEqual(before);
    expect([...own.all, ...teamless.all].join()).not.toContain('Lark');
    for (const name of STUDENT_CALLS.keys()) expect(room.api[name].rank, name).not.toBe('staff');
  });

  test('only its own address and page are answered, and only the students’ files', async () => {
    const room = await openRoom();
    const page = await fetchFrom(room, '/');
    expect(page.statusCode).toBe(200);
    expect(page.headers['content-security-policy']).toContain("default-src 'none'");
    expect(page.headers['cache-control']).toBe('no-cache');
    const script = await fetchFrom(room, '/assets/a.js', { 'accept-encoding': 'gzip' });
    expect(script.headers['content-encoding']).toBe('gzip');

    const status = async (...request) => (await fetchFrom(room, ...request)).statusCode;
    for (const path of ['/index.html', '/assets/../index.html', '/assets/%2e%2e/index.html'])
      expect(await status(path), path).toBeGreaterThanOrEqual(400);
    expect(await status('/', { host: 'other.example' })).toBe(403);
    expect(await status('/', { origin: 'http://other.example' })).toBe(403);
    for (const options of [
      { origin: 'http://other.example' },
      { origin: 'null' },
      { origin: undefined },
      { origin: 'http://other.example', headers: { host: 'other.example' } },
    ])
      await expect(connect(room, options)).rejects.toThrow('403');
  });

  test('a guesser of either code is stopped, and the class on the same address is not', async () => {
    limit({ joinGuesses: { free: 2, wait: 5 }, teamGuesses: { free: 2, wait: 5 } });
    const room = await openRoom();
    const guesser = await connect(room);
    const answers = [];
    for (const code of ['1', '2', '3', '4', '5', room.code]) {
      guesser.send({ type: 'join', code });
      answers.push((await guesser.next({ type: 'refused' })).failure.reason.code);
    }
    expect(answers).toEqual([...Array(5).fill('wrongJoinCode'), 'tooManyCodes']);

    const wren = await seat(room, 'Wren');
    await drop(room, wren);
    const inside = await enter(room);
    for (const code of '12345') expect(await inside.refused('team.reopen', code)).toBe('wrongCode');
    expect(await inside.refused('team.reopen', wren.team.code)).toBe('tooManyCodes');
    expect((await (await enter(room)).call('team.reopen', wren.team.code)).team.id).toBe(
      wren.team.id,
    );
  });

  test('a full room says so, and a device with no team gives way', async () => {
    limit({ devices: 2 });
    const room = await openRoom();
    const idler = await enter(room);
    await seat(room, 'Wren');
    await seat(room, 'Lark');
    await idler.next({ type: 'ended' });
    const late = await connect(room);
    late.send({ type: 'join', code: room.code });
    expect((await late.next({ type: 'refused' })).failure.reason.code).toBe('roomFull');
  });

  test('too many files from one address are refused', async () => {
    limit({ requests: { max: 1, timeWindow: 60_000 } });
    const room = await openRoom();
    await fetchFrom(room, '/');
    expect((await fetchFrom(room, '/')).statusCode).toBe(429);
  });

  test('what is malformed, too large or too fast is refused, and others go on', async () => {
    const room = await openRoom();
    const [large, fast, calm] = [await enter(room), await enter(room), await enter(room)];
    large.socket.send('{');
    await large.next({ type: 'refused' });
    const text = 'x'.repeat(LIMITS.messageBytes);
    expect(await large.refused('team.form', [text])).toBe('messageTooLarge');
    large.socket.send(text.repeat(3));
    expect((await once(large.socket, 'close'))[0]).toBe(1009);

    for (let n = 1; n <= 2 * LIMITS.burst; n++) fast.send({ type: 'ping' });
    expect((await fast.next({ type: 'refused' })).failure.reason.code).toBe('tooFast');
    expect((await calm.call('team.desk')).lesson.id).toBe(room.lesson.id);
  });
});

describe('nothing is lost', () => {
  test('a change that cannot be stored leaves no trace, and its error names no path', async () => {
    const room = await openRoom();
    const device = await enter(room);
    const full = Object.assign(new Error(`No space in ${room.dataDir}`), { code: 'ENOSPC' });
    vi.spyOn(room.context.store.devices, 'put').mockImplementationOnce(() => {
      throw full;
    });
    const { failure } = await device.ask('team.form', ['Wren'], 1);
    expect(failure).toEqual({ code: 'disk-full', detail: '' });
    expect((await room.view()).teams).toEqual([]);
    expect((await device.ask('team.form', ['Wren'], 1)).value.team).toBeDefined();
  });

  test('a call sent twice acts once, also after a kill, and the room reopens as it was', async () => {
    const first = await openRoom();
    const wren = await begin(first, 'Wren');
    const say = (device, text, n) =>
      device.ask('team.say', { student: wren.student, question: 'q', text }, n);
    await say(wren, 'Early', 10);
    await say(wren, 'Late', 11);
    for (let time = 0; time < 2; time++) await wren.ask('play.act', step(wren.life), 12);
    expect((await say(wren, 'Early', 10)).value.students[0].answers.q).toBe('Late');
    await first.staff('room.control', { doorClosed: true });

    // What a power cut would leave.
    const dataDir = temporaryFolder();
    for (const ending of ['', '-wal'])
      cpSync(databaseFile(first.dataDir) + ending, databaseFile(dataDir) + ending);
    await first.staff('room.close');
    const app = startApp(dataDir);
    expect(JSON.stringify(app.context.store.devices.all())).not.toContain(wren.token);
    expect(await app.staff('room.state')).toMatchObject({
      view: null,
      interrupted: { lesson: { group: '7B' } },
    });
    await expect(fetchFrom(first, '/')).rejects.toThrow('ECONNREFUSED');
    expect(await app.staff('room.reopen')).toMatchObject({
      code: first.code,
      addresses: [{ url: first.url }],
      addressChanged: false,
      controls: { doorClosed: true },
    });

    const back = await enter(first, { type: 'hello', token: wren.token });
    expect(back.n).toBe(11);
    expect((await say(back, 'Early', 10)).value.students[0].answers.q).toBe('Late');
    expect((await back.ask('team.form', ['Wren'], 1)).value.team.id).toBe(wren.team.id);
    expect((await back.ask('play.act', step(wren.life), 12)).value.at).toBe(1);
    expect(eventsOf(app, wren)).toBe(1);
  });

  test('a busy port gives way to another, unless it was asked for by number', async () => {
    const busy = createServer().listen(0, '127.0.0.1');
    await once(busy, 'listening');
    onTestFinished(() => void busy.close());
    const { port } = busy.address();
    const app = startApp();
    await expect(openRoomAtLaunch(app.context)).rejects.toThrow('needs a lesson');
    const { id } = addLesson(app.context.store, planSchema.parse(PLAN));
    app.context.options.room.port = port;
    await expect(openRoomAtLaunch(app.context)).rejects.toThrow('cannot open');

    app.context.options.room.port = 0;
    const controls = { paused: false, hold: null, timer: null, doorClosed: false };
    const url = `http://127.0.0.1:${port}`;
    app.context.store.settings.keepRoom({
      lesson: id,
      code: '123456',
      port,
      url,
      openedAt: 0,
      ...controls,
    });
    expect(await openRoomAtLaunch(app.context)).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#123456$/);
    expect((await app.staff('room.state')).view.addressChanged).toBe(true);
  });

  test('a dead device’s team carries on from another, but a live one’s cannot be taken', async () => {
    const room = await openRoom();
    const wren = await begin(room, 'Wren');
    await room.staff('room.control', { doorClosed: true });
    const spare = await enter(room);
    expect(await spare.refused('team.form', ['Lark'])).toBe('doorClosed');
    expect(await spare.refused('team.reopen', wren.team.code)).toBe('teamInUse');
    await drop(room, wren);
    await spare.call('team.reopen', wren.team.code);
    await spare.call('play.act', step(wren.life));
    const old = await connect(room);
    old.send({ type: 'hello', token: wren.token });
    await old.next({ type: 'ended', why: 'unknown' });
    expect((await room.view()).teams).toHaveLength(1);
  });

  test('a team carries on at once from a device that has died without a word', async () => {
    const room = await openRoom();
    const [wren, lark] = [await begin(room, 'Wren'), await begin(room, 'Lark')];
    limit({ answer: 50 });
    for (const { socket } of [wren, lark]) socket.pause();
    const spare = await enter(room);
    await spare.call('team.reopen', wren.team.code);
    expect((await spare.call('play.act', step(wren.life))).at).toBe(1);
    // No other team's device is put to the test.
    expect((await room.view()).teams.map((team) => team.connection)).toEqual([
      'connected',
      'connected',
    ]);
  });

  test('a silent link is dropped, and its session put away', async () => {
    const room = await openRoom();
    const wren = await begin(room, 'Wren');
    await wren.call('play.open', wren.life);
    wren.socket.pause();
    let now = performance.now();
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
    onTestFinished(() => clock.mockRestore());
    for (let beat = 0; beat < 8; beat++) {
      now += SILENCE / 2.5;
      await room.staff('room.control', {});
    }
    expect((await room.view()).teams[0].connection).toBe('dropped');
    expect(room.context.tables.find(wren.life)).toBeUndefined();
  });
});
