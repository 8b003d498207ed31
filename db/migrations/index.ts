import { sessions } from './001-sessions';
import { classroom } from './002-classroom';
import { exhibit } from './003-exhibit';
import { safekeeping } from './004-safekeeping';
import { identity } from './005-identity';
import { binSums } from './006-bin-sums';
import { findings } from './007-findings';
import { evidence } from './008-evidence';
import { teams } from './009-teams';
import { catalogues } from './010-catalogues';
import { logos } from './011-logos';
import { takeBacks } from './012-take-backs';
import { classFolder } from './013-class-folder';
import { wholeSessions } from './014-whole-sessions';
import { erasures } from './015-erasures';
import { marks } from './016-marks';
import { answers } from './017-answers';
import { devices } from './018-devices';

/** Migration n takes `user_version` from n − 1 to n. A released one is never edited. */
export const MIGRATIONS: readonly string[] = [
  sessions,
  classroom,
  exhibit,
  safekeeping,
  identity,
  binSums,
  findings,
  evidence,
  teams,
  catalogues,
  logos,
  takeBacks,
  classFolder,
  wholeSessions,
  erasures,
  marks,
  answers,
  devices,
];
