import type { Weights } from '../../../engine/players/fitted/terms';

const rows = (count: number, row: string): string[] => Array<string>(count).fill(row);

/**
 * Where the fit starts, and what it falls back on for terms that few games show. Quick games
 * seldom carry an attack through, so danger has most need of it.
 */
export const PRIOR: Weights = {
  material: { early: ['85 340 350 470 1000 0'], late: ['125 340 360 620 1180 0'] },
  passed: { late: rows(2, '0 0 5 20 45 85 130') },
  runaway: { late: ['250'] },
  tempo: { danger: ['10'] },
  shelter: { danger: rows(8, '0 0 6 14 18 24') },
  storm: { danger: ['0 0 16 8 2 4', '0 0 8 0 0 0'] },
  nearOwnKing: {
    danger: ['0 -16 -10 -3 0 0 0 0', '0 -10 -5 0 0 0 0 0', ...rows(2, '0 -5 -3 0 0 0 0 0')],
  },
  pinned: { danger: ['16 16 16 16'] },
  queens: { danger: ['-150 -30 10'] },
  attacker: { danger: ['26 36 40', '18 26 34', '20 30 40', '20 32 44'] },
  weakness: { danger: ['0 26 52 78 100 120'] },
  flights: { danger: ['16 6 0 -4 -8'] },
  wing: { danger: ['0 0 2 5 10 16 24 32 40 48'] },
  check: { danger: ['16 14 16 4', '80 55 90 60', '110 75 120 90'] },
};
