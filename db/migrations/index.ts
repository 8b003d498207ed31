import { sessions } from './001-sessions';
import { classroom } from './002-classroom';
import { exhibit } from './003-exhibit';

/** Migration n takes `user_version` from n − 1 to n. A released one is never edited. */
export const MIGRATIONS: readonly string[] = [sessions, classroom, exhibit];
