import { program } from 'commander';
import { version } from '../package.json';
import { describeFailure } from './base/failure';
import { backupCommand } from './commands/backup';
import { checkCommand } from './commands/check';
import { choicesCommand } from './commands/choices';
import { debriefCommand } from './commands/debrief';
import { eraseCommand } from './commands/erase';
import { explainCommand } from './commands/explain';
import { exportCommand } from './commands/export';
import { importCommand } from './commands/import';
import { listCommand } from './commands/list';
import { complain } from './commands/output';
import { perftCommand } from './commands/perft';
import { replayCommand } from './commands/replay';
import { restoreCommand } from './commands/restore';
import { setPinCommand } from './commands/set-pin';
import { simulateCommand } from './commands/simulate';
import { skillCommand } from './commands/skill';
import { societyCommand } from './commands/society';
import { statusCommand } from './commands/status';
import { uciCommand } from './commands/uci';

program
  .name('citizens-chess')
  .version(version)
  .option('--json', 'print for programs instead of people')
  .option('--data-dir <dir>', 'where the database lives')
  .configureHelp({ showGlobalOptions: true });

const COMMANDS = [
  replayCommand,
  explainCommand,
  perftCommand,
  uciCommand,
  simulateCommand,
  choicesCommand,
  skillCommand,
  societyCommand,
  debriefCommand,
  eraseCommand,
  importCommand,
  listCommand,
  exportCommand,
  statusCommand,
  checkCommand,
  backupCommand,
  restoreCommand,
  setPinCommand,
];
for (const command of COMMANDS) program.addCommand(command.copyInheritedSettings(program));

// Named as user arguments, since commander would otherwise guess at Electron's conventions.
program
  .parseAsync(process.argv.slice(2), { from: 'user' })
  .catch((error: unknown) => complain(describeFailure(error).detail));
