import { Command } from 'commander';
import { importSessions } from '../transfer/import';
import { complain, filesArgument, print, showCount } from './output';
import { withStore } from './store';

export const importCommand = new Command('import')
  .description('verify sessions and merge them into the database')
  .addArgument(filesArgument('session files, .zip archives of them, databases, backups or folders'))
  .action(async (paths: string[], _options: object, command: Command) => {
    const report = await withStore(command, (store) =>
      importSessions(store, paths, {
        onProgress: showCount,
        onFailure: ({ file, cause }) => complain(`${file}: ${cause}`),
      }),
    );
    const { added, skipped, failed, replaced, forked, annotated } = report;
    print(
      command,
      { added, skipped, failed, replaced, forked, annotated },
      `${added} added (${replaced} replacing a shorter copy, ${forked} beside a different one), ` +
        `${skipped} already there (${annotated} bringing notes or answers), ${failed} failed.`,
    );
  });
