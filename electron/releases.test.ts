import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { temporaryFolder, temporaryStore } from '../db/testing';
import { offerIn } from './classroom/folder-lesson';
import { openStoreSafely } from './storage/backups/recovery';
import { importSessions } from './storage/transfer/import';
import { allSessions } from './storage/transfer/testing';

const RELEASES = join(import.meta.dirname, '../db/releases');
const byId = (all) => Object.fromEntries(all.map((each) => [each.id, each]));

// db/releases.test.ts opens the databases and the plain files. These came with 0.3.0.
describe.each(readdirSync(RELEASES).filter((name) => existsSync(join(RELEASES, name, 'backups'))))(
  'what version %s stored',
  (version) => {
    const path = (...names) => join(RELEASES, version, ...names);
    const stored = JSON.parse(readFileSync(path('stored.json'), 'utf8'));

    function withClassKey() {
      const store = temporaryStore();
      for (const { id, content } of stored.keys) store.keys.put(id, content);
      return store;
    }

    test('its backup of changes brings back a lost database', () => {
      const folder = temporaryFolder();
      cpSync(path('backups'), join(folder, 'backups'), { recursive: true });
      const { store } = openStoreSafely(folder);
      const sessions = allSessions(store);
      store.db.close();
      expect(byId(sessions)).toMatchObject(byId(stored.sessions));
    });

    test('its archive imports whole, with the sealed marks', async () => {
      const store = withClassKey();
      expect((await importSessions(store, [path('sessions.zip')])).failures).toEqual([]);
      expect(byId(allSessions(store))).toMatchObject(byId(stored.sessions));
      expect(store.marks.all()).toMatchObject(stored.marks);
      expect(store.nicknames.all()).toMatchObject(stored.nicknames);
    });

    test('its class folder gives its signed lesson, its sealed work and its erasure', async () => {
      const store = withClassKey();
      const { lesson, signer } = await offerIn(path('class-folder'));
      expect(lesson).toMatchObject(stored.lessons[0].content);
      expect(store.keys.find(signer)).toBeDefined();
      const folders = ['work', 'erased'].map((name) => path('class-folder', name));
      expect((await importSessions(store, folders)).failures).toEqual([]);
      expect(store.teams.of(lesson.id)).toMatchObject([stored.teams[0]]);
      expect(store.erasures.all()).toMatchObject([{ content: { group: '9C' } }]);
    });
  },
);
