import { Command } from 'commander';
import { findingValues } from '../../engine/exhibit/health';
import { isoTime } from '../../engine/formats/time';
import { ENGLISH } from '../../engine/languages/english';
import { formatOf } from '../../engine/languages/message';
import { readNews, statusOf } from '../exhibit/status-file';
import { print } from './output';
import { dataDirOf } from './store';

/** As monitoring programs read them. */
const EXIT_CODES = { ok: 0, attention: 1, down: 2 };
const VERDICTS = {
  ok: 'OK: nothing needs attention.',
  attention: 'ATTENTION: the exhibit is running, but needs someone.',
  down: 'DOWN: the exhibit is not serving visitors.',
};

export const statusCommand = new Command('status')
  .description('say how the exhibit is doing; exits with 1 if it needs attention, 2 if it is down')
  .action((_options: object, command: Command) => {
    const news = readNews(dataDirOf(command));
    const { status, running, findings } = statusOf(news, Date.now());
    const checks = findings.map((found) => ({
      name: found.subject,
      level: found.level,
      code: found.code,
      text: String(
        formatOf(ENGLISH[`health.${found.code}`], 'en').format(findingValues(found, 'en')),
      ),
    }));
    const lines = checks.map(
      ({ name, level, text }) =>
        `${level === 'attention' ? '!' : ' '} ${ENGLISH[`health.${name}`].padEnd(9)} ${text}`,
    );
    const heard = news && isoTime(news.at);
    print(command, { status, running, heard, checks }, [VERDICTS[status], ...lines].join('\n'));
    process.exitCode = EXIT_CODES[status];
  });
