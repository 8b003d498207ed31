/** The app's real handlers behind a real server. The window does nothing, and tasks run in place. */
import { once } from 'node:events';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { addLesson } from '../db/classroom/lessons';
import { databaseFile } from '../db/store';
import { temporaryFolder, temporaryStore } from '../db/testing';
import { BUILT_IN, DEFAULT_SCENARIO } from '../engine/citizens/scenarios';
import { planSchema } from '../engine/classroom/lesson';
import { SILENCE } from '../engine/classroom/room';
import { createApi } from './api';
import { Maintenance } from './app/maintenance';
import { unsettle } from './base/failure';
import { Exhibit } from './exhibit/exhibit';
import { Clients } from './gateway/clients';
import { createDispatch } from './gateway/dispatch';
import { STUDENT_CALLS } from './gateway/student-calls';
import { Jobs } from './jobs/jobs';
import { Tables } from './play/tables';
import { openRoomAtLaunch, roomHandlers } from './room/handlers';
import { LIMITS } from './room/limits';
import { Runner } from './simulation/runner';
import * as tasks from './workers/tasks';

/** Takes any call, and does nothing. */
const inert = vi.hoisted(() => {
  const member = (_, name) =>
    name === 'then' ? undefined : name === Symbol.toPrimitive ? () => '' : inert;
  return new Proxy(function () {}, { get: member, apply: () => inert, construct: () => inert });
});
vi.mock('electron', () => new Proxy({}, { has: () => true, get: (_, name) => inert[name] }));
vi.mock('./exhibit/wall', () => ({ Wall: inert }));
vi.mock('./exhibit/lockdown', () => ({ lockDown: inert }));

const SHORT = { ...BUILT_IN[DEFAULT_SCENARIO], rounds: 1, ages: undefined };
const LONG = { ...SHORT, name: 'Longer', rounds: 2 };
const PLAN = {
  group: '7B',
  scenarios: [SHORT],
  opponent: 'random',
  seed: 1,
  byLot: true,
  questions: [{ id: 'q', when: 'after', text: 'Was it fair?' }],
};

function startApp(dataDir = temporaryFolder()) {
  const root = temporaryFolder();
  mkdirSync(join(root, 'assets'));
  for (const name of ['room.html', 'index.html', 'assets/a.js'])
    writeFileSync(join(root, name), name);
  writeFileSync(join(root, 'assets/a.js.gz'), gzipSync('assets/a.js'));

  const run = async (name, input) => {
    await new Promise(setImmediate);
    return tasks[name](input);
  };
  const workers = { run, runPure: run };
  const heard = [];
  const teacher = { rank: () => 'staff', send: (topic, news) => heard.push([topic, news]) };
  const context = {
    window: inert,
    options: { dataDir, room: { host: '127.0.0.1', port: 0 } },
    store: temporaryStore(dataDir),
    clients: new Clients(),
    exhibit: new Exhibit(inert, () => true),
    jobs: new Jobs(() => {}),
    tables: new Tables(() => context.store.sessions),
    maintenance: new Maintenance(() => context),
    workers,
    moveWorkers: workers,
    runner: new Runner(1, '', workers),
    // Odds found ahead would take minutes here.
    odds: { basis() {}, wins() {}, advance: () => [] },
  };
  context.clients.connected.add(teacher);
  const api = { ...createApi(context), ...roomHandlers(context, root) };
  context.dispatch = createDispatch(api, (request) => context.maintenance.guard(request));
  const staff = async (name, payload) => unsettle(await context.dispatch(teacher, name, payload));
  onTestFinished(() => staff('room.close'));
  return { context, api, staff, heard, dataDir };
}

async function openRoom(plan = {}, app = startApp()) {
  const lesson = addLesson(app.context.store, planSchema.parse({ ...PLAN, ...plan }));
  const { addresses, code } = await app.staff('room.open', { lesson: lesson.id });
  const view = async () => (await app.staff('room.state')).view;
  return { ...app, lesson, code, url: addresses[0].url, view };
}

async function connect({ url }, options = {}) {
  const socket = new WebSocket(`${url}/socket`, { origin: url, ...options });
  onTestFinished(() => socket.terminate());
  const all = [];
  const unread = [];
  let wake = () => {};
  socket.on('message', (data) => {
    all.push(`${data}`);
    unread.push(JSON.parse(data));
    wake();
  });
  await once(socket, 'open');
  const device = {
    socket,
    all,
    n: 0,
    send: (message) => socket.send(JSON.stringify(message)),
    async next(wanted) {
      const matches = (each) => Object.entries(wanted).every(([key, is]) => each[key] === is);
      while (!unread.some(matches)) {
        const before = wake;
        await new Promise((resolve) => (wake = () => resolve(before())));
      }
      return unread.splice(unread.findIndex(matches), 1)[0];
    },
    ask(name, payload, n = ++device.n) {
      device.send({ type: 'call', n, name, payload });
      return device.next({ type: 'answer', n });
    },
    call: async (name, payload) => unsettle(await device.ask(name, payload)),
    refused: async (name, payload) => (await device.ask(name, payload)).failure?.reason?.code,
  };
  return device;
}

async function enter(room, greeting = { type: 'join', code: room.code }) {
  const device = await connect(room);
  device.send(greeting);
  const { token, last } = await device.next({ type: 'welcome' });
  return Object.assign(device, { token, n: last });
}

async function seat(room, name) {
  const device = await enter(room);
  const { team } = await device.call('team.form', [name]);
  const student = team.students[0].id;
  await device.call('team.say', { student, prediction: 10 });
  return Object.assign(device, { team, student, life: `${team.id}.life1` });
}

async function begin(room, name) {
  const device = await seat(room, name);
  await device.call('team.begin');
  return device;
}

async function drop(room, device) {
  device.socket.terminate();
  await expect.poll(async () => (await room.view()).teams[0].connection).toBe('dropped');
}

const step = (id, at = 0) => ({ id, at, intent: { type: 'computer', steps: 1 } });
const eventsOf = ({ context }, { life }) => context.store.sessions.find(life).events.length;

function limit(changes) {
  const before = { ...LIMITS };
  Object.assign(LIMITS, changes);
  onTestFinished(() => void Object.assign(LIMITS, before));
}

function fetchFrom({ url }, path, headers = {}) {
  return new Promise((resolve, reject) =>
    get(url, { path, headers, agent: false }, (answer) => resolve(answer.resume())).on(
      'error',
      reject,
    ),
  );
}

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

describe('two devices', () => {
  const PEOPLE = { white: { name: '' }, black: { name: '' } };
  const DICEY = {
    ...SHORT,
    rounds: 3,
    dice: { count: 3, fromRound: 1 },
    queenCoin: { fromRound: 2 },
    survivorsFromRound: 2,
    grants: [{ label: 'Queen', round: 1, pieces: { queen: 1 } }],
  };
  const newsOf = ({ all }) => all.map((each) => JSON.parse(each)).findLast(({ news }) => news).news;
  const gameOf = (device) => newsOf(device).pair.game;
  /** What was sent before this answer has arrived. */
  const caughtUp = (...devices) => Promise.all(devices.map((each) => each.call('team.desk')));

  async function propose(device, kind) {
    await caughtUp(device);
    const { id, at } = gameOf(device);
    return device.refused('pair.propose', { kind, id, at });
  }

  async function friends(setup = { game: 'citizens', scenario: SHORT }) {
    const app = startApp();
    limit({ burst: 1e6, perSecond: 1e6, thread: { share: 1, grace: 1e6 } });
    const view = await app.staff('room.openForFriends', { setup, players: PEOPLE, seed: 1 });
    const room = { ...app, code: view.code, url: view.addresses[0].url };
    const [white, black] = [await enter(room), await enter(room)];
    await white.call('pair.sit', { side: 'white', name: 'Ana' });
    await black.call('pair.sit', { side: 'black', name: 'Bo' });
    const { id } = view.match;
    return { room, white, black, id, stored: () => room.context.store.sessions.find(id) };
  }

  async function pairUp(room) {
    const [wren, lark] = [await enter(room), await enter(room)];
    await wren.call('pair.seek', 'Wren');
    await lark.call('pair.seek', 'Lark');
    await caughtUp(wren, lark);
    expect(await lark.refused('pair.join', newsOf(lark).code)).toBe('wrongPartnerCode');
    await lark.call('pair.join', newsOf(wren).code);
    const { team } = await wren.call('team.desk');
    return { wren, lark, team, students: team.students.map(({ id }) => id) };
  }

  test.each([
    [{ game: 'citizens', scenario: DICEY }, ['move', 'dice', 'coin']],
    [{ game: 'bartleby', options: {} }, ['placement', 'refusals', 'move']],
  ])('each friend moves and throws only for their own side: %#', async (setup, kinds) => {
    const { white, black, id, stored } = await friends(setup);
    const seen = new Set();
    for (let now = await white.call('play.open', id); now.awaiting && now.at < 24;) {
      const { at, awaiting, legal } = now;
      await caughtUp(white, black);
      expect([gameOf(white).at, gameOf(black).at]).toEqual([at, at]);
      const side = awaiting === 'coin' ? 'white' : now.turn;
      const [own, other] = side === 'white' ? [white, black] : [black, white];
      const intent = legal.length > 0 ? { type: 'move', move: legal[0] } : { type: 'chance' };
      for (const [device, refused] of [
        [other, intent],
        [other, { type: 'resign', side }],
        [own, { type: 'draw' }],
        [own, { type: 'computer', steps: 1 }],
      ])
        expect(await device.refused('play.act', { id, at, intent: refused })).toBe('notYourSide');
      expect(await own.refused('play.hint', id)).toBe('notYourSide');
      expect(stored().events).toHaveLength(at);
      seen.add(awaiting);

      if (setup.scenario && awaiting === 'move' && at > 4 && !seen.has('coin')) {
        for (const device of [own, other]) await propose(device, 'draw');
      } else {
        await own.call('play.act', { id, at, intent });
        // As after a lost answer.
        await own.call('play.act', { id, at, intent });
      }
      now = await other.call('play.act', { id, at, intent: { type: 'look' } });
      expect(now.at).toBe(at + 1);
    }
    expect([...seen]).toEqual(expect.arrayContaining(kinds));
  });

  test('a take-back, a draw and another game each need both friends', async () => {
    const { room, white, black, id, stored } = await friends();
    const { legal } = await white.call('play.open', id);
    await propose(black, 'draw');
    await white.call('play.act', { id, at: 0, intent: { type: 'move', move: legal[0] } });
    // The offer has lapsed, and asking twice is not agreeing.
    for (const kind of ['draw', 'draw', 'takeBack', 'takeBack']) await propose(white, kind);
    await black.call('pair.withdraw');
    expect(await propose(black, 'takeBack')).toBe('notNow');
    expect(stored().events).toHaveLength(1);
    for (const device of [white, black]) await propose(device, 'takeBack');
    expect(stored()).toMatchObject({ events: [], tookBack: { count: 1 } });

    expect(await propose(white, 'again')).toBe('notNow');
    for (const kind of ['draw', 'again'])
      for (const device of [white, black]) await propose(device, kind);
    const { match } = (await room.staff('room.state')).view;
    expect(match.players).toEqual({ white: { name: 'Bo' }, black: { name: 'Ana' } });
    expect((await white.call('play.open', match.id)).side).toBe('black');
    expect(stored().players.white.name).toBe('Ana');
  });

  test('a side outlasts a restart, and is given to another device only once its own has gone', async () => {
    const { room, white, black, id } = await friends();
    const third = await enter(room);
    expect(await third.refused('pair.sit', { side: 'black', name: 'Cy' })).toBe('sideTaken');
    expect(await third.refused('play.open', id)).toBe('notForStudents');
    black.socket.terminate();
    await expect.poll(() => newsOf(white).pair.other.connection).toBe('dropped');
    await third.call('pair.sit', { side: 'black', name: 'Cy' });

    const dataDir = temporaryFolder();
    await room.context.store.db.backup(databaseFile(dataDir));
    await room.staff('room.close');
    const { addresses } = await startApp(dataDir).staff('room.reopen');
    const again = { url: addresses[0].url };
    const back = await enter(again, { type: 'hello', token: third.token });
    const { side, head } = await back.call('play.open', id);
    expect([side, head.players.black.name]).toEqual(['black', 'Bo']);
    const former = await connect(again);
    former.send({ type: 'hello', token: black.token });
    await former.next({ type: 'ended', why: 'unknown' });
  });

  test('two students are one team, speak each for themselves, and go on together', async () => {
    const room = await openRoom({ opponent: null, vote: true });
    const { wren, lark, team, students } = await pairUp(room);
    const stored = () => room.context.store.teams.find(team.id);
    for (const [name, said, step, field] of [
      ['team.vote', { voteBefore: 'none' }, 'team.drawLot', 'setup'],
      ['team.say', { prediction: 10 }, 'team.begin', 'begun'],
    ]) {
      expect(await wren.refused(name, { ...said, student: students[1] })).toBe('notYourSide');
      await wren.call(name, { ...said, student: students[0] });
      await lark.call(name, { ...said, student: students[1] });
      await wren.call(step);
      expect(stored()[field]).toBeFalsy();
      await lark.call(step);
      expect(stored()[field]).toBeTruthy();
    }

    for (const [life, side] of ['white', 'black'].entries()) {
      const id = `${team.id}.life${life + 1}`;
      for (const device of [lark, wren]) await device.call('team.begin');
      const view = await wren.call('play.open', id);
      expect([view.side, view.head.players[side].name]).toEqual([side, 'Wren']);
      expect(await wren.refused('play.act', step(id))).toBe('notYourSide');
      expect(await propose(wren, 'takeBack')).toBe('notNow');
      for (const device of [lark, wren]) await propose(device, 'draw');
    }

    await drop(room, lark);
    const spare = await enter(room);
    const { code } = team;
    expect(await spare.refused('team.reopen', code)).toBe('whichOfPair');
    expect(await spare.refused('team.reopen', { code, name: 'Wren' })).toBe('teamInUse');
    await spare.call('team.reopen', { code, name: 'lark' });
    await wren.call('team.leave', { finished: true });
    expect(stored().finished).toBe(false);
    await spare.call('team.say', { student: students[1], question: 'q', text: 'No.' });
    await spare.call('team.leave', { finished: true });
    expect(stored().finished).toBe(true);
  });

  test('nobody pairs up in a lesson against the computer', async () => {
    expect(await (await enter(await openRoom())).refused('pair.seek', 'Wren')).toBe('notNow');
  });

  test('no call lets a student alone change a partner’s part, or their game', async () => {
    const room = await openRoom({ opponent: null });
    limit({ burst: 1e6, perSecond: 1e6, thread: { share: 1, grace: 1e6 } });
    const { wren, lark, team, students } = await pairUp(room);
    for (const [place, device] of [wren, lark].entries())
      await device.call('team.say', { student: students[place], prediction: 10 });
    for (const device of [wren, lark]) await device.call('team.begin');
    const { store } = room.context;
    const id = `${team.id}.life1`;
    const [move] = (await lark.call('play.open', id)).legal;
    const theirs = () => [store.teams.find(team.id).students[0], store.sessions.find(id)];
    const before = theirs();
    const payloads = [
      ...[{ type: 'move', move }, { type: 'draw' }, step(id).intent].map((intent) => ({
        id,
        at: 0,
        intent,
      })),
      ...['draw', 'takeBack', 'again'].map((kind) => ({ id, at: 0, kind })),
      { student: students[0], question: 'q', text: 'Mine now', voteAfter: 'none' },
      { side: 'white', name: 'Wren', code: team.code },
      undefined,
    ];
    for (const name of Object.keys(room.api))
      for (const payload of payloads) await lark.ask(name, payload);
    expect(theirs()).toEqual(before);
    expect((await lark.call('play.open', id)).side).toBe('black');
  });
});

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
