import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { launchChromium } from '../../bench/room/chromium';
import { Wifi } from '../../bench/room/wifi';
import { expect, test as base } from './app';
import { Student } from './student';

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
export const LAPTOP = { viewport: { width: 1366, height: 768 } };

export const BRIEF_LESSON = {
  group: '7B',
  scenarios: [{ name: 'Brief', rounds: 1 }],
  opponent: 'random',
  seed: 42,
  byLot: true,
  questions: [{ id: 'why', when: 'after', text: 'What decided it?' }],
};

/** Loopback counts as a secure context, which hides faults. The room answers to this name too. */
const HOST = hostname().toLowerCase();

/** The same on every machine, whatever networks it is on. */
export function onNetworks({ app }, addresses) {
  return app.evaluate((_, addresses) => {
    const adapter = ([name, address]) => [name, [{ family: 'IPv4', address, mac: '02' }]];
    process.getBuiltinModule('os').networkInterfaces = () =>
      Object.fromEntries(Object.entries(addresses).map(adapter));
    process.getBuiltinModule('module').syncBuiltinESMExports();
  }, addresses);
}

export const test = base.extend({
  /** Starts the app with its room open for a lesson. `restart` is for after `pullThePlug`. */
  async openRoom({ launch }, use) {
    await use(async (plan, address = '127.0.0.1') => {
      const lesson = { ...plan, id: randomUUID(), run: 1 };
      const teacher = await launch();
      await onNetworks(teacher, { wifi: address });
      await teacher.ask('lessons.save', lesson);
      await teacher.call('room.open', { lesson: lesson.id });

      const room = { lesson, port: 0, code: '', teacher, restart, debriefShows };
      async function debriefShows(...answers) {
        await room.teacher.open({ screen: 'debrief', lesson: lesson.id });
        for (const answer of answers) await room.teacher.sees(answer);
      }
      async function restart() {
        room.teacher = await launch({ dataDir: teacher.dataDir, args: ['--room', `${address}:0`] });
        return opened();
      }
      async function opened() {
        const view = async () => (await room.teacher.call('room.state')).value.view;
        await expect.poll(view).not.toBeNull();
        const { code, addresses } = await view();
        return Object.assign(room, { code, port: Number(new URL(addresses[0].url).port) });
      }
      return opened();
    });
  },

  /** Opens the room's page on a new device, by its QR code unless the code is to be `typed`. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async visit({}, use) {
    // It starts while the app does.
    const starting = launchChromium(`--host-resolver-rules=MAP ${HOST} 127.0.0.1`);
    const students = [];
    await use(async (room, { typed = false, ...device }) => {
      const page = await (
        await starting
      ).newPage({ locale: 'en-GB', reducedMotion: 'reduce', ...device });
      page.setDefaultTimeout(30_000);
      const student = Object.assign(new Student(page), { wifi: await Wifi.to(room) });
      students.push(student);
      await page.goto(`http://${HOST}:${student.wifi.port}/${typed ? '' : `#${room.code}`}`);
      return student;
    });
    await (await starting).close();
    for (const { wifi } of students) wifi.close();
    const errors = students.flatMap((student) => student.errors);
    expect(errors.filter((error) => !error.startsWith('WebSocket connection'))).toEqual([]);
  },
});
