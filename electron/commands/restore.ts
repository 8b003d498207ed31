import { Command } from 'commander';
import { completeRestore, prepareRestore } from '../backups/restore';
import { print } from './output';
import { dataDirOf } from './store';

export const restoreCommand = new Command('restore')
  .description('replace the database with a backup, keeping the present one; close the app first')
  .argument('<file>', 'the backup')
  .action((file: string, _options: object, command: Command) => {
    const dataDir = dataDirOf(command);
    prepareRestore(dataDir, file);
    const kept = completeRestore(dataDir);
    const keeping = kept ? ` The database it replaced is kept as ${kept}.` : '';
    print(command, { restored: file, kept }, `Restored ${file}.${keeping}`);
  });
