import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pageOf } from '../bench/app/launch';
import { THEMES } from '../engine/exhibit/colours';
import { cli, expect, ROOT, test } from './support/app';

const LOGO = join(ROOT, 'build/resources/icon.png');
const TITLE = 'Unequal <b>starts</b>';
const CREDIT = 'Made possible by the <i>Ada</i> Fund';
const CAPTION = 'Nessuno sceglie dove nascere.';

test(
  'staff brand one kiosk, add a language, and clone it to another',
  { tag: '@long' },
  async ({ launch, folder }) => {
    const files = folder();
    const offer = async (window, name, content) => {
      if (content) writeFileSync(join(files, name), content);
      await window.choosePaths(join(files, name));
    };
    const first = await launch();
    const { page } = first;
    const field = (name) => page.getByRole('textbox', { name, exact: true });
    const choose = (name) => page.getByRole('radio', { name, exact: true }).check();
    const preview = page.frameLocator('iframe');

    await first.press('Exhibit');
    await first.press('Languages');
    await offer(first, 'it.json', '{ "@@locale": "it", "attract.begin": "Tocca per vivere" }');
    await first.press('Import a language file');
    await first.sees('Italiano is ready');
    await first.press('Back');
    await page.getByLabel('Italiano').check();
    await page.getByLabel('Français').uncheck();
    await expect(page.locator('label:has([data-place="3"])')).toHaveText('Italiano');
    await page.getByLabel('Deutsch').check();
    await page.getByLabel('Flat table').check();
    await first.press('Words, logo and colours');

    await test.step('a title is never cut short, and a logo must be an image', async () => {
      await field('Title').fill('a'.repeat(125));
      await first.sees('5 characters too long');
      await first.press('Save');
      await first.sees('To save, mend this: Title (English)');
      await field('Title').fill(TITLE);
      await expect(page.getByText('To save, mend this')).toHaveCount(0);
      await field('Funder’s credit').fill(CREDIT);
      await field('Name of the museum').fill('Museo Civico');
      const chooseLogo = () => first.button('Choose an image').first().click();
      await offer(first, 'half.png', readFileSync(LOGO).subarray(0, 200));
      await chooseLogo();
      await first.sees('half.png: This is not a PNG, JPEG, WebP or SVG image');
      await offer(first, 'huge.png', Buffer.alloc(6 * 2 ** 20));
      await chooseLogo();
      await first.sees('huge.png: The file is too large: the limit is 5 MB');
      await first.choosePaths(LOGO);
      await chooseLogo();
      await expect(preview.locator('h1')).toHaveText(TITLE);
      await expect(preview.getByAltText('Museo Civico')).toBeVisible();
    });

    await test.step('colours are checked, and so are sentences', async () => {
      await choose('Colours');
      await field('Xin').fill('#ffcc00');
      await first.sees('too faint to read');
      await choose('Slate');
      await choose('Sentences');
      await page.getByLabel('Language of these words').selectOption('it');
      await expect(preview.getByText('Tocca per vivere')).toBeVisible();
      await page.getByRole('searchbox').fill('hardship');
      await page.locator('li button').first().click();
      await field('Your words').fill('Hai {turni} turni.');
      await first.sees('This sentence is broken: it asks for the value “turni”');
      await field('Your words').fill('Hai molti turni. '.repeat(100));
      await first.sees('would be cut off: “Hai molti');
      await field('Your words').fill('Hai pochi turni.');
      await choose('Captions');
      await field('Birth').fill(CAPTION);
      await expect(preview.getByText(CAPTION)).toBeVisible();
    });

    await first.press('Save');
    await first.sees('Visitors will see it');
    await first.press('Back');
    await offer(first, 'exhibit.json');
    await first.press('Export settings');
    await first.sees('Saved as');
    await first.app.close();

    const dataDir = folder();
    cli('set-pin', '2468', '--data-dir', dataDir);
    const clone = await launch({ dataDir, args: ['--wall'] });
    await clone.press('Exhibit');
    const exported = JSON.parse(readFileSync(join(files, 'exhibit.json'), 'utf8'));
    const logos = { funder: 'data:image/png;base64,AAAA' };
    await offer(clone, 'bad.json', JSON.stringify({ ...exported, logos }));
    await clone.press('Import settings');
    await clone.sees('bad.json: The funder’s logo is oversized, damaged or not an image');
    await offer(clone, 'exhibit.json');
    await clone.press('Import settings');
    await clone.sees('have been imported');
    await clone.press('Open the exhibit');

    await clone.sees(TITLE);
    for (const each of [clone.page, await pageOf(clone.app, 'wall')]) {
      await expect(each.getByText(CREDIT)).toBeVisible();
      await expect(each.getByAltText('Museo Civico')).toHaveJSProperty('naturalHeight', 400);
    }
    await expect(clone.page.locator('html')).toHaveCSS('--xin', THEMES.slate.xin);
    await clone.press('All languages');
    await clone.page.getByLabel('Italiano').click();
    await expect(clone.page.locator('dialog[open]')).toHaveCount(0);
    await expect(clone.page.getByLabel('Italiano')).toBeChecked();
    await clone.sees(CREDIT);
    await clone.press('Tocca per vivere');
    await clone.press('Skip');
    await clone.sees('Hai pochi turni.');
    await expect(clone.page.locator('figure', { hasText: CAPTION })).toContainText(
      'The museum’s reading, not the designer’s',
    );

    await test.step('on a flat table the controls turn to whoever is to play', async () => {
      await clone.press('Leave');
      await clone.press('Other games');
      await clone.button('Two players').first().click();
      await clone.press('Begin round 1');
      const tools = clone.page.locator('.tools');
      await clone.ready();
      const place = await clone.board.boundingBox();
      await expect(tools).toHaveCSS('rotate', 'none');
      await clone.play('e1e2');
      await expect(tools).toHaveCSS('rotate', '180deg');
      await expect(clone.page.locator('.far-prompt')).toHaveText(await clone.prompt.textContent());
      expect(await clone.board.boundingBox()).toEqual(place);
      await clone.play('e7e5');
      await expect(tools).toHaveCSS('rotate', 'none');
    });
    await clone.call('exhibit.unlock', '2468');
  },
);
