import { bartleby } from './bartleby';
import { builtIn } from './built-in';
import { citizens } from './citizens';
import { common } from './common';
import { home } from './home';
import { play } from './play';
import { rules } from './rules';

export const en = { ...common, ...builtIn, ...home, ...play, ...citizens, ...bartleby, ...rules };
