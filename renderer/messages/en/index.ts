import { access } from './access';
import { bartleby } from './bartleby';
import { builtIn } from './built-in';
import { citizens } from './citizens';
import { classroom } from './classroom';
import { common } from './common';
import { exhibit } from './exhibit';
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
  ...exhibit,
  ...access,
  ...scenarios,
  ...classroom,
  ...history,
  ...simulator,
};

export type MessageKey = keyof typeof en;
export type Catalogue = Record<MessageKey, string>;
