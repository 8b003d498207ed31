import { Command, Option } from 'commander';
import { exportToFolder, FORMATS, selected, type Format } from '../transfer/export';
import { print, showCount } from './output';
import { withStore } from './store';

export const exportCommand = new Command('export')
  .description('write out every session')
  .addOption(new Option('--format <format>', 'what to write').choices(FORMATS).default('json'))
  .requiredOption('--out <dir>', 'the folder to write to')
  .action(({ format, out }: { format: Format; out: string }, command: Command) => {
    let exported = 0;
    withStore(command, (store) => {
      const sessions = selected(store, { filter: {} }, (progress) => {
        exported = progress.done;
        showCount(progress);
      });
      exportToFolder(sessions, format, out);
    });
    print(command, { exported, out }, `Sessions written to ${out}: ${exported}.`);
  });
