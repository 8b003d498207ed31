import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { temporaryFolder, temporaryStore } from '../../db/testing';
import { BUILT_IN } from '../../engine/citizens/scenarios';
import { makeScenarioFile, parseLessonFile, parseScenarioFile } from '../../engine/classroom/files';
import { parseExhibitFile } from '../../engine/exhibit/settings-file';
import { makeCsv } from '../../engine/formats/csv';
import { MAX_FILE_BYTES, readJson } from '../../engine/formats/json';
import { makePgn } from '../../engine/records/pgn';
import { makeSessionFile, parseSessionFile } from '../../engine/records/session-file';
import { SESSION_COLUMNS } from '../../engine/records/tables';
import { settleAsync } from '../base/failure';
import { importSessions } from '../storage/transfer/import';
import { readRecord } from './read-record';
import { caseSession } from '../storage/transfer/testing';

const released = (name) => readFileSync(join(import.meta.dirname, '../../db/releases/0.1.0', name));
const SESSION = caseSession('citizens-coin-heads');
const FILES = {
  session: () => makeSessionFile(SESSION),
  scenario: () => makeScenarioFile(BUILT_IN['short-life']),
  lesson: () => released('lesson.json'),
  exhibit: () => released('exhibit.json'),
  pgn: () => makePgn(SESSION),
  csv: () => makeCsv(SESSION_COLUMNS, [], false, 'semicolon'),
  pdf: () => '%PDF-1.4\n',
  database: () => temporaryStore().db.serialize(),
  archive: () => zipSync({ 'a.json': Buffer.from(makeSessionFile(SESSION)) }),
};
const PLACES = {
  session: parseSessionFile,
  scenario: parseScenarioFile,
  lesson: parseLessonFile,
  exhibit: parseExhibitFile,
};

function unnamed(kind) {
  const path = join(temporaryFolder(), 'file');
  writeFileSync(path, FILES[kind]());
  return path;
}

test.each(Object.keys(FILES))(
  'a %s offered in the wrong place is named for what it is',
  async (found) => {
    const path = unnamed(found);
    for (const [place, parse] of Object.entries(PLACES)) {
      expect(await settleAsync(() => readRecord(path, parse))).toMatchObject(
        place === found ? { value: {} } : { failure: { file: 'file', reason: { found } } },
      );
    }
  },
);

test('an archive that has lost its extension is imported', async () => {
  expect(await importSessions(temporaryStore(), [unnamed('archive')])).toMatchObject({ added: 1 });
});

test.each([
  ['empty', 0],
  ['empty', 100],
  ['too large', MAX_FILE_BYTES + 1],
])('refuses with "%s" a file of %i zeros', async (words, size) => {
  const path = join(temporaryFolder(), 'zeros.json');
  writeFileSync(path, '');
  truncateSync(path, size);
  await expect(readRecord(path, readJson)).rejects.toThrow(words);
});
