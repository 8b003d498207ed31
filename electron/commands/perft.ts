import { Command } from 'commander';
import { perft } from '../../engine/chess/perft';
import { print, wholeNumber } from './output';

export const perftCommand = new Command('perft')
  .description('count the positions a number of plies ahead')
  .argument('<fen>', 'the position')
  .argument('<depth>', 'how many plies', wholeNumber(0, 20))
  .action((fen: string, depth: number, _options: object, command: Command) => {
    const start = performance.now();
    const nodes = perft(fen, depth);
    const seconds = (performance.now() - start) / 1000;
    print(command, { nodes, seconds }, `${nodes} nodes in ${seconds.toFixed(3)} s`);
  });
