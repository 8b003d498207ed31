/** The app's real handlers behind a real server. The window does nothing, and tasks run in place. */
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { addLesson } from '../../db/classroom/lessons';
import { temporaryFolder, temporaryStore } from '../../db/testing';
import { BUILT_IN, DEFAULT_SCENARIO } from '../../engine/citizens/scenarios';
import { planSchema } from '../../engine/classroom/lesson';
import { createApi } from '../../electron/api';
import { Maintenance } from '../../electron/app/maintenance';
import { unsettle } from '../../electron/base/failure';
import { Exhibit } from '../../electron/exhibit/exhibit';
import { Clients } from '../../electron/gateway/clients';
import { createDispatch } from '../../electron/gateway/dispatch';
import { Jobs } from '../../electron/jobs/jobs';
import { Tables } from '../../electron/play/tables';
import { roomHandlers } from '../../electron/room/handlers';
import { LIMITS } from '../../electron/room/limits';
import { Runner } from '../../electron/simulation/runner';
import * as tasks from '../../electron/workers/tasks';

/** Takes any call, and does nothing. */
const inert = vi.hoisted(() => {
  const member = (_, name) =>
    name === 'then' ? undefined : name === Symbol.toPrimitive ? () => '' : inert;
  return new Proxy(function () {}, { get: member, apply: () => inert, construct: () => inert });
});
vi.mock('electron', () => new Proxy({}, { has: () => true, get: (_, name) => inert[name] }));
vi.mock('../../electron/exhibit/wall', () => ({ Wall: inert }));
vi.mock('../../electron/exhibit/lockdown', () => ({ lockDown: inert }));

export const SHORT = { ...BUILT_IN[DEFAULT_SCENARIO], rounds: 1, ages: undefined };
export const LONG = { ...SHORT, name: 'Longer', rounds: 2 };
export const PLAN = {
  group: '7B',
  scenarios: [SHORT],
  opponent: 'random',
  seed: 1,
  byLot: true,
  questions: [{ id: 'q', when: 'after', text: 'Was it fair?' }],
};

export function startApp(dataDir = temporaryFolder()) {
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

export async function openRoom(plan = {}, app = startApp()) {
  const lesson = addLesson(app.context.store, planSchema.parse({ ...PLAN, ...plan }));
  const { addresses, code } = await app.staff('room.open', { lesson: lesson.id });
  const view = async () => (await app.staff('room.state')).view;
  return { ...app, lesson, code, url: addresses[0].url, view };
}

export async function connect({ url }, options = {}) {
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

export async function enter(room, greeting = { type: 'join', code: room.code }) {
  const device = await connect(room);
  device.send(greeting);
  const { token, last } = await device.next({ type: 'welcome' });
  return Object.assign(device, { token, n: last });
}

export async function seat(room, name) {
  const device = await enter(room);
  const { team } = await device.call('team.form', [name]);
  const student = team.students[0].id;
  await device.call('team.say', { student, prediction: 10 });
  return Object.assign(device, { team, student, life: `${team.id}.life1` });
}

export async function begin(room, name) {
  const device = await seat(room, name);
  await device.call('team.begin');
  return device;
}

export async function drop(room, device) {
  device.socket.terminate();
  await expect.poll(async () => (await room.view()).teams[0].connection).toBe('dropped');
}

export const step = (id, at = 0) => ({ id, at, intent: { type: 'computer', steps: 1 } });
export const eventsOf = ({ context }, { life }) => context.store.sessions.find(life).events.length;

export function limit(changes) {
  const before = { ...LIMITS };
  Object.assign(LIMITS, changes);
  onTestFinished(() => void Object.assign(LIMITS, before));
}

export function fetchFrom({ url }, path, headers = {}) {
  return new Promise((resolve, reject) =>
    get(url, { path, headers, agent: false }, (answer) => resolve(answer.resume())).on(
      'error',
      reject,
    ),
  );
}
