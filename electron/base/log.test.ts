import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../db/testing';
import { log, openLog } from './log';

test('the log rotates instead of growing', () => {
  const logs = join(temporaryFolder(), 'logs');
  openLog(join(logs, '..'));
  for (let line = 0; line < 400; line++) log.info('x'.repeat(10_000));
  expect(readdirSync(logs).sort()).toEqual(['app.log', 'app.old.log']);
  for (const name of readdirSync(logs)) expect(statSync(join(logs, name)).size).toBeLessThan(1.1e6);
});
