import { Command } from 'commander';
import { replayReport } from '../../engine/records/session-file';
import { messageOf } from '../base/failure';
import { readLimited } from '../files/read-limited';
import { filesArgument, print, printFailure } from './output';

function replayFile(file: string): ReturnType<typeof replayReport> {
  try {
    return replayReport(readLimited(file));
  } catch (error) {
    return { error: messageOf(error), event: null };
  }
}

export const replayCommand = new Command('replay')
  .description('replay session files through the rules')
  .addArgument(filesArgument())
  .action((files: string[], _options: object, command: Command) => {
    for (const file of files) {
      const report = replayFile(file);
      if ('error' in report) {
        printFailure(command, file, report);
      } else {
        const state = report.awaiting ? `awaiting ${report.awaiting}` : report.status;
        print(command, report, `${file}: ${report.game}, ${state}, at ${report.fen}`);
      }
    }
  });
