import { bartleby } from './bartleby';
import { builtIn } from './built-in';
import { citizens } from './citizens';
import { classroom } from './classroom';
import { common } from './common';
import { history } from './history';
import { home } from './home';
import { play } from './play';
import { rules } from './rules';
import { scenarios } from './scenarios';
import { simulator } from './simulator';

export const en = {
  ...common,
  ...builtIn,
  ...home,
  ...play,
  ...citizens,
  ...bartleby,
  ...rules,
  ...scenarios,
  ...classroom,
  ...history,
  ...simulator,
};
