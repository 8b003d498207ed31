import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, ROOT, test } from './support/app';

const GREEN = [0, 128, 0, 255];

/** As an illustrator saves it: a long preamble, a style sheet and no size of its own. */
const SVG = `<?xml version="1.0"?><!-- ${'Generator '.repeat(200)} -->
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10">
<style>.a { fill: green }</style><rect class="a" width="40" height="10"/></svg>`;

/** Runs in the window. The shape of an image as it is shown, and the colours near two corners. */
async function look(src) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const pen = new OffscreenCanvas(10, 10).getContext('2d');
  pen.drawImage(image, 0, 0, 10, 10);
  const corners = [1, 8].map((at) => [...pen.getImageData(at, at, 1, 1).data]);
  return { shape: Math.round(image.width / image.height), corners };
}

test('a logo looks as it does in a browser', async ({ launch, folder }) => {
  const window = await launch();
  const { page } = window;
  const choose = async (name, content) => {
    const path = join(folder(), name);
    writeFileSync(path, content);
    await window.choosePaths(path);
    return window.call('branding.chooseLogo');
  };
  const shown = async (name, content) => page.evaluate(look, (await choose(name, content)).value);

  const turned = readFileSync(join(ROOT, 'e2e/support/logo-turned.jpg'));
  const inBrowser = await page.evaluate(
    look,
    `data:image/jpeg;base64,${turned.toString('base64')}`,
  );
  expect(inBrowser.shape).toBe(2);
  expect(await shown('turned.jpg', turned)).toEqual(inBrowser);

  const webp = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 40, height: 10 });
    const pen = Object.assign(canvas.getContext('2d'), { fillStyle: 'green' });
    pen.fillRect(0, 0, 40, 10);
    return canvas.toDataURL('image/webp', 1).split(',')[1];
  });
  const banner = { shape: 4, corners: [GREEN, GREEN] };
  expect(await shown('logo.webp', Buffer.from(webp, 'base64'))).toEqual(banner);
  expect(await shown('logo.svg', SVG)).toEqual(banner);
  expect((await choose('cut.svg', SVG.slice(0, -20))).failure.reason.code).toBe('notImage');
});

test('an export starts from the region’s separator, and keeps another', async ({
  launch,
  folder,
}) => {
  const window = await launch();
  await window.app.evaluate(({ app }) => (app.getSystemLocale = () => 'en-US@rg=chzzzz'));
  const csv = join(folder(), 'visits.csv');
  await window.choosePaths(csv);
  await window.press('Exhibit');
  await window.press('Export one row a day');
  await expect(window.page.getByLabel('1.5 (semicolons)')).toBeChecked();
  await window.page.getByLabel('commas between columns').check();
  await window.press(/^Save$/);
  await window.sees('Saved as');
  expect(readFileSync(csv, 'utf8')).toMatch(/^\ufeff\w+,/);
  await window.press('Export one row a visit');
  await expect(window.page.getByLabel('commas between columns')).toBeChecked();
});
