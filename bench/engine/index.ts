import type { Suite } from '../suite';
import { defaultsSuite } from './defaults';
import { knowledgeSuite } from './knowledge';
import { ladderSuite } from './ladder';
import { perftSuite } from './perft';
import { pliesSuite } from './plies';
import { strengthSuite } from './strength';
import { tableSuite } from './table';

export const engineSuites: Record<string, Suite> = {
  perft: perftSuite,
  plies: pliesSuite,
  defaults: defaultsSuite,
  ladder: ladderSuite,
  stockfish: strengthSuite,
  knowledge: knowledgeSuite,
  table: tableSuite,
};
