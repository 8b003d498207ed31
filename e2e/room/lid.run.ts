import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { expect } from '../support/app';
import { LAPTOP } from '../support/room';
import { NO_TRACES, Student } from '../support/student';
import { test } from './network';

test('a lesson from another host, over a link that twice goes silent @lid', async ({
  network,
  room,
  folder,
}) => {
  const executablePath = join(folder(), 'chromium');
  writeFileSync(executablePath, `#!/bin/sh\nexec ${network.asStudent} chromium "$@"\n`, {
    mode: 0o755,
  });
  const browser = await chromium.launch({ executablePath, args: ['--no-proxy-server'] });
  const page = await browser.newPage({ ...LAPTOP, locale: 'en-GB', reducedMotion: 'reduce' });
  page.setDefaultTimeout(30_000);
  const student = new Student(page);
  const seen = async () => (await room.teacher.call('room.state')).value.view;
  const teacherSees = (connection) =>
    expect.poll(async () => (await seen()).teams[0].connection).toBe(connection);

  expect((await seen()).reached).toBe(false);
  await page.goto(`${room.url}#${room.code}`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await student.formTeam('Owl');
  await student.predict([10]);
  await student.press('Begin round 1');
  await student.move();

  await test.step('both ends notice the silence, and a move made in it is played once', async () => {
    const { at, legal } = await student.view();
    network.silence();
    await student.tap(legal[0].slice(0, 2));
    await student.tap(legal[0].slice(2, 4));
    await student.sees('Reconnecting…');
    await teacherSees('dropped');
    expect(await student.board.getAttribute('data-at')).toBe(`${at}`);
    network.restore();
    await teacherSees('connected');
    // The student's, and the computer's reply.
    await expect(student.board).toHaveAttribute('data-at', `${at + 2}`);
    expect((await student.view()).frames.at(-2).lastMove).toBe(legal[0]);
    await student.move();
  });

  await test.step('a closed lid stops the page too, and it wakes to what has happened since', async () => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Debugger.enable');
    await devtools.send('Debugger.pause');
    network.silence();
    await teacherSees('dropped');
    await room.teacher.call('room.finish');
    network.restore();
    await devtools.send('Debugger.disable');
    await student.press('Answer the questions');
  });

  await student.answer(['The start.']);
  await student.handIn();
  expect(await student.traces()).toEqual(NO_TRACES);
  await browser.close();
  expect(student.errors.filter((error) => !error.startsWith('WebSocket connection'))).toEqual([]);
  await room.debriefShows('The start.');
});
