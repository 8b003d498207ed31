import { Command } from 'commander';
import { importSessions } from '../transfer/import';
import { complain, print, showCount } from './output';
import { withStore } from './store';

export const importCommand = new Command('import')
  .description('verify sessions and merge them into the database')
  .argument('<files...>', 'session files, .zip archives of them, or folders')
  .action((paths: string[], _options: object, command: Command) => {
    const report = withStore(command, (store) =>
      importSessions(store, paths, {
        onProgress: showCount,
        onFailure: ({ file, cause }) => complain(`${file}: ${cause}`),
      }),
    );
    const { added, skipped, failed, replaced, forked } = report;
    print(
      command,
      { added, skipped, failed, replaced, forked },
      `${added} added (${replaced} replacing a shorter copy, ${forked} beside a different one), ` +
        `${skipped} already there, ${failed} failed.`,
    );
  });
