import { Command } from 'commander';
import { replayReport } from '../../engine/records/session-file';
import { messageOf } from '../failure';
import { readLimited } from '../transfer/files';
import { complain, print } from './output';

function replayFile(file: string): ReturnType<typeof replayReport> {
  try {
    return replayReport(readLimited(file));
  } catch (error) {
    return { error: messageOf(error), event: null };
  }
}

export const replayCommand = new Command('replay')
  .description('replay session files through the rules')
  .argument('<files...>')
  .action((files: string[], _options: object, command: Command) => {
    for (const file of files) {
      const report = replayFile(file);
      if ('error' in report) {
        complain(
          `${file}: ${report.event === null ? '' : `event ${report.event}: `}${report.error}`,
        );
        if (command.optsWithGlobals().json) console.log(JSON.stringify(report));
      } else {
        const state = report.awaiting ? `awaiting ${report.awaiting}` : report.status;
        print(command, report, `${file}: ${report.game}, ${state}, at ${report.fen}`);
      }
    }
  });
