import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { DEFAULT_SCENARIO } from '../engine/citizens/scenarios';
import { USUAL } from '../engine/society/plan';
import { report, type Suite } from './base/suite';

const LIVES = USUAL.families * USUAL.generations;
const TAXES = [0, 50, 100];
const TARGET = 1.3;

function secondsOf(...args: string[]): number {
  const cli = join(process.cwd(), 'out/main/cli.js');
  const all = [cli, ...args, '--json', '--scenario', DEFAULT_SCENARIO, '--workers', '2'];
  return JSON.parse(execFileSync(process.execPath, all, { encoding: 'utf8' })).seconds;
}

export const society: Suite = {
  about: 'six generations of 100 families on two workers, beside as many plain lives',
  run() {
    const plainLives = (): number => secondsOf('simulate', '--lives', `${LIVES}`);
    // Plain lives go before and after each society, so that a change of load tells on both.
    let before = plainLives();
    for (const tax of TAXES) {
      const seconds = secondsOf('society', '--estate-tax', `${tax}`);
      const after = plainLives();
      const plain = (before + after) / 2;
      report(
        `estate tax of ${tax}%`,
        `${seconds.toFixed(1)} s against ${plain.toFixed(1)} s: ${(seconds / plain).toFixed(2)}×`,
        { words: `at most ${TARGET}×`, met: seconds / plain <= TARGET },
      );
      before = after;
    }
  },
};
