import { bartleby } from './bartleby';
import { builtIn } from './built-in';
import { citizens } from './citizens';
import { common } from './common';
import { history } from './history';
import { home } from './home';
import { play } from './play';
import { rules } from './rules';
import { simulator } from './simulator';

export const en = {
  ...common,
  ...builtIn,
  ...home,
  ...play,
  ...citizens,
  ...bartleby,
  ...rules,
  ...history,
  ...simulator,
};
