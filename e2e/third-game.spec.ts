import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, pullThePlug, test } from './support/app';
import { bundleWith } from './support/extended-app';

test(
  'a game added to the two registries is stored, resumed, listed, reviewed and exported',
  { tag: '@long' },
  async ({ launch, folder }) => {
    const root = bundleWith('third-game');
    const first = await launch({ root });
    await first.press('Begin a climb');
    await first.press('Start');
    await first.play('e1e2');
    await expect(first.board).toHaveAttribute('data-at', '2');
    await pullThePlug(first);

    const window = await launch({ root, dataDir: first.dataDir });
    await window.press(/^Continue · King of the Hill/);
    await window.play('e2e3 e3e4');
    await expect(window.prompt).toHaveText('white-won');

    await window.press('Home');
    await window.press('History');
    const row = window.button(/King of the Hill.*Jack.*Jill.*Jack is on top/);
    await row.click();
    await window.sees('Both are at the foot.');
    // Its turning point, from its own assessment.
    await window.press(/The summit is reached/);
    await expect(window.board).toHaveAttribute('data-at', '5');
    await expect(window.page.locator('body')).not.toContainText(/Bartleby|Xin|Entropy/);

    async function exported(format) {
      const path = join(folder(), `hill.${format}`);
      await window.choosePaths(path);
      const { id } = (await window.call('history.page', { filter: {} })).value.sessions[0];
      await window.call('transfer.export', { filter: {}, id, format });
      return readFileSync(path, 'utf8');
    }
    expect(JSON.parse(await exported('json'))).toMatchObject({
      game: 'hill',
      events: { length: 5 },
    });
    expect(await exported('pgn')).toMatch(/Event "King of the Hill".*1\. Ke2 .*3\. Ke4 1-0/s);
    expect(await exported('csv')).toMatch(/,hill,.*,white-won,summit,/);
  },
);
