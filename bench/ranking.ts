import { join } from 'node:path';
import { OddsService } from '../electron/simulation/odds-service';
import { readyMade } from '../electron/simulation/ready';
import { Runner } from '../electron/simulation/runner';
import type { Grant } from '../engine/citizens/rules/grant';
import { BUILT_IN, DEFAULT_SCENARIO } from '../engine/citizens/scenarios';
import { rank, type Ranking } from '../engine/classroom/ranking';
import { DEFAULT_LEVELS } from '../engine/players/levels';
import { report, type Suite } from './base/suite';

/** Eight ways to spend twelve pawns, none of whose odds come with the program. */
const POLICIES: Omit<Grant, 'label'>[] = [
  { round: 1, pieces: { queen: 1, knight: 1 } },
  { round: 1, pieces: { pawn: 12 } },
  { round: 2, pieces: { rook: 2, pawn: 2 } },
  { round: 3, every: 3, pieces: { knight: 1 } },
  { round: 5, pieces: { queen: 1, bishop: 1 } },
  { round: 7, every: 1, pieces: { pawn: 2 } },
  { round: 9, pieces: { bishop: 2, knight: 2 } },
  { round: 12, pieces: { rook: 2, pawn: 2 } },
];

function inWords({ places, lives }: Ranking): string {
  const each = places.map(
    ({ index, share, best, worst }) =>
      `${'ABCDEFGH'[index]} ${best}–${worst} (${Math.round(100 * share)})`,
  );
  return `${lives} lives each: ${each.join(', ')}`;
}

export const ranking: Suite = {
  about: 'ranking eight policies on two cold workers, beside the ranking from their whole odds',
  long: true,
  async run() {
    const base = BUILT_IN[DEFAULT_SCENARIO];
    const questions = POLICIES.map((gift) => ({
      scenario: { ...base, grants: [...base.grants, { label: 'Gift', ...gift }] },
      levels: DEFAULT_LEVELS,
    }));
    const runner = new Runner(2, join(process.cwd(), 'out/main/life-tasks.js'));
    const odds = new OddsService(runner, { find: readyMade });
    try {
      const start = performance.now();
      let found: Ranking | null = null;
      while (!found) found = rank(await odds.advance(questions, 'ranking'));
      const seconds = (performance.now() - start) / 1000;
      report('ranking', `${seconds.toFixed(1)} s`, { words: 'within 15 s', met: seconds <= 15 });
      report('  on', inWords(found));
      const whole = rank(await odds.finished(questions));
      report('whole odds', `${((performance.now() - start) / 1000 - seconds).toFixed(1)} s`);
      if (whole) report('  on', inWords(whole));
    } finally {
      await runner.close();
    }
  },
};
