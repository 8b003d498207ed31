import { Command } from 'commander';
import { audit, type Audit } from '../backups/audit';
import { openUndamaged } from '../backups/recovery';
import { isDamage, notingDamage } from '../backups/soundness';
import { messageOf } from '../failure';
import { complain, print, showCount } from './output';
import { dataDirOf } from './store';

/** Without recovery, which would hide the very damage that was asked about. */
function auditAsItIs(dataDir: string): Audit {
  const store = openUndamaged(dataDir);
  try {
    return audit(store, showCount);
  } finally {
    store.db.close();
  }
}

export const checkCommand = new Command('check')
  .description('check that the database is sound and every session replays')
  .action((_options: object, command: Command) => {
    const dataDir = dataDirOf(command);
    try {
      const { sessions, faults } = notingDamage(dataDir, () => auditAsItIs(dataDir));
      for (const { id, cause } of faults) complain(`Session ${id}: ${cause}`);
      print(
        command,
        { ok: faults.length === 0, sessions, faults },
        `The database is sound. Sessions that replay: ${sessions - faults.length} of ${sessions}.`,
      );
    } catch (error) {
      if (!isDamage(error)) throw error;
      complain(messageOf(error));
      print(
        command,
        { ok: false, error: messageOf(error) },
        'The database is damaged. The next start will set it aside and restore the latest good backup.',
      );
    }
  });
