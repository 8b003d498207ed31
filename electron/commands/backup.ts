import { resolve } from 'node:path';
import { Command } from 'commander';
import { backUp, saveBackup } from '../storage/backups/backup';
import { print } from './output';
import { dataDirOf, withStore } from './store';

export const backupCommand = new Command('backup')
  .description('check the database and back it up')
  .argument('[file]', 'where to; without it, among the rotating backups')
  .action(async (file: string | undefined, _options: object, command: Command) => {
    const dataDir = dataDirOf(command);
    const path = await withStore(command, () => {
      // Whole, since a script may copy the file that is named.
      if (file === undefined) return backUp(dataDir, Date.now(), 0).path;
      saveBackup(dataDir, file);
      return resolve(file);
    });
    print(command, { path }, `The database is backed up in ${path}.`);
  });
