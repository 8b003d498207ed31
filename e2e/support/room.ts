import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { hostname } from 'node:os';
import { chromium } from '@playwright/test';
import { expect, test as base } from './app';
import { Student } from './student';
import { Wifi } from './wifi';

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
export const LAPTOP = { viewport: { width: 1366, height: 768 } };

/** Loopback counts as a secure context, which hides faults. The room answers to this name too. */
const HOST = hostname().toLowerCase();

function launchChromium() {
  const executablePath = ['/usr/bin/chromium', '/usr/bin/chromium-browser'].find(existsSync);
  return chromium.launch({
    ...(executablePath ? { executablePath } : { channel: 'chrome' }),
    args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, '--no-proxy-server'],
  });
}

export const test = base.extend({
  /** Starts the app with its room open for a lesson. `restart` is for after `pullThePlug`. */
  async openRoom({ launch }, use) {
    await use(async (plan) => {
      const lesson = { ...plan, id: randomUUID(), run: 1 };
      const before = await launch();
      const { dataDir } = before;
      expect((await before.call('lessons.save', lesson)).failure).toBeUndefined();
      await before.app.close();

      const room = { lesson, port: 0, code: '', teacher: undefined, restart };
      async function restart() {
        room.teacher = await launch({ dataDir, args: ['--room', `127.0.0.1:${room.port}`] });
        const view = async () => (await room.teacher.call('room.state')).value.view;
        await expect.poll(view).not.toBeNull();
        const { code, addresses } = await view();
        return Object.assign(room, { code, port: Number(new URL(addresses[0].url).port) });
      }
      return restart();
    });
  },

  /** Opens the room's page on a new device, by its QR code unless the code is to be `typed`. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async visit({}, use) {
    const browser = await launchChromium();
    const students = [];
    await use(async ({ port, code }, { typed = false, ...device }) => {
      const page = await browser.newPage({ locale: 'en-GB', reducedMotion: 'reduce', ...device });
      page.setDefaultTimeout(30_000);
      const student = Object.assign(new Student(page), { wifi: await Wifi.to(port) });
      students.push(student);
      await page.goto(`http://${HOST}:${student.wifi.port}/${typed ? '' : `#${code}`}`);
      return student;
    });
    await browser.close();
    for (const { wifi } of students) wifi.close();
    const errors = students.flatMap((student) => student.errors);
    expect(errors.filter((error) => !error.startsWith('WebSocket connection'))).toEqual([]);
  },
});
