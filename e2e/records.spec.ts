import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, expect, ROOT, test } from './support/app';

const cases = (...names) => names.map((name) => join(ROOT, 'engine/records/cases', `${name}.json`));
const GOOD = cases('citizens-american-life-in-full', 'bartleby-strike');
const BAD = cases('invalid-xin-passes');

const on =
  (dataDir) =>
  (...args) =>
    cli(...args, '--json', '--data-dir', dataDir);

test('the command line imports, lists, exports, backs up and checks', ({ folder }) => {
  const [dataDir, out] = [folder(), folder()];
  const [kiosk, office] = [on(folder()), on(dataDir)];
  expect(kiosk('import', ...BAD, ...GOOD)).toMatchObject({
    status: 1,
    json: [{ added: 2, skipped: 0, failed: 1 }],
    stderr: expect.stringContaining('invalid-xin-passes.json: event 0'),
  });
  for (const format of ['json', 'pgn', 'csv']) kiosk('export', '--format', format, '--out', out);
  expect(readdirSync(out)).toHaveLength(6);
  expect(office('import', out, out).json).toMatchObject([{ added: 2, skipped: 2, failed: 0 }]);
  expect(office('list').json).toEqual(kiosk('list').json);
  expect(office('check')).toMatchObject({ status: 0, json: [{ ok: true, sessions: 2 }] });
  expect(existsSync(office('backup').json[0].path)).toBe(true);
  writeFileSync(join(dataDir, 'citizens-chess.sqlite'), 'Not a database. '.repeat(500));
  expect(office('check')).toMatchObject({ status: 1, json: [{ ok: false }] });
});

test('the app moves sessions in and out, and restores a backup while it runs', async ({
  launch,
  folder,
}) => {
  const window = await launch();
  const run = on(window.dataDir);
  const [archive, backup] = ['all.zip', 'empty.sqlite'].map((name) => join(folder(), name));
  const ask = async (paths, name, payload) => {
    await window.choosePaths(...paths);
    return window.call(name, payload);
  };

  expect(await ask([backup], 'backups.save')).toEqual({ value: backup });
  expect(await ask([...GOOD, ...BAD], 'transfer.import')).toMatchObject({
    value: { added: 2, failed: 1, failures: [{ file: BAD[0] }] },
  });
  expect(await ask([archive], 'transfer.export', { filter: {}, format: 'json' })).toEqual({
    value: archive,
  });
  expect(
    await ask([join(archive, 'x.pgn')], 'transfer.export', { filter: {}, format: 'pgn' }),
  ).toHaveProperty('failure');
  await window.sees('The export failed');

  expect(run('restore', backup)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('in use'),
  });
  expect(await ask([archive], 'backups.restore', {})).toMatchObject({
    failure: { code: 'invalid' },
  });
  expect(await ask([backup], 'backups.restore', {})).toEqual({ value: true });
  expect(run('list').json).toEqual([]);

  const { value: backups } = await window.call('backups.list');
  const { name } = backups.find((each) => each.name.includes('before-restore'));
  expect(await window.call('backups.restore', { name })).toEqual({ value: true });
  expect(await ask([archive], 'transfer.import')).toMatchObject({
    value: { added: 0, skipped: 2 },
  });
});

test('in France, refusals are in French and CSV has semicolons', async ({ launch, folder }) => {
  const window = await launch();
  await window.app.evaluate(({ app }) => (app.getSystemLocale = () => 'fr-FR'));
  await window.call('settings.change', { language: 'fr' });
  await window.page.reload();
  await window.press('Historique');
  await window.press('Exporter');
  await window.sees('aucune session à exporter');
  await expect(window.button('CSV')).toBeDisabled();
  await window.key('Escape');

  const [scenario, table] = ['scenario.json', 'classe.csv'].map((name) => join(folder(), name));
  writeFileSync(scenario, '{ "name": "Essai", "rounds": 3 }');
  await window.choosePaths(...GOOD, ...BAD, scenario);
  await window.press('Importer');
  await window.sees(/Événement 1\s: pass n’est pas un coup légal ici/);
  await window.sees('C’est un scénario');
  await window.page.locator('.job').getByRole('button').click();

  const exportTo = async (path) => {
    await window.choosePaths(path);
    await window.press('Exporter');
    await window.sees('2 sessions seront exportées');
    await window.press('CSV');
  };
  await exportTo(join(folder(), 'clé', 'classe.csv'));
  await window.sees(/Le dossier .*clé est introuvable/);
  await window.page.locator('.job').getByRole('button').click();
  await exportTo(table);
  await window.sees('2 sessions exportées');
  await window.sees('classe-rounds.csv');
  expect(readFileSync(table, 'utf8')).toContain('session;started_utc;');
});
