import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Worker } from 'node:worker_threads';
import { Command } from 'commander';
import { UciSignals } from '../workers/uci-signals';
import { printable } from './output';

export const uciCommand = new Command('uci')
  .description('play ordinary chess at the top level, speaking UCI on standard input and output')
  .action(async () => {
    const signals = new UciSignals();
    const player = new Worker(join(import.meta.dirname, 'uci.js'), { workerData: signals.buffer });
    const input = createInterface({ input: process.stdin });
    let sent = 0;
    let searches = 0;
    player.on('message', (line: string) => {
      if (line.startsWith('bestmove')) searches--;
      console.log(printable(line));
    });
    input.on('line', (line) => {
      const [command] = line.trim().split(/\s+/);
      if (command === 'isready' && searches > 0) return console.log('readyok');
      player.postMessage(line);
      sent++;
      if (command === 'go') searches++;
      if (command === 'stop' || command === 'quit') signals.stop(sent);
      if (command === 'quit') input.close();
    });
    input.on('close', () => {
      signals.stopEndless(sent + 1);
      player.postMessage(null);
    });
    await once(player, 'exit').finally(() => process.stdin.destroy());
  });
