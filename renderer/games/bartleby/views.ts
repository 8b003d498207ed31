import { bartlebyPuzzles } from '../../../engine/games/puzzles';
import type { Views } from '../../table/presenter';
import BartlebyRules from './BartlebyRules.svelte';
import BartlebyTable from './BartlebyTable.svelte';
import Opening from './Opening.svelte';
import OptionFields from './OptionFields.svelte';
import { review } from './review';
import Tallies from './Tallies.svelte';

export const views: Views<'bartleby'> = {
  Table: BartlebyTable,
  Opening,
  puzzles: ({ options }) => bartlebyPuzzles(options),
  Rules: BartlebyRules,
  MoreFields: OptionFields,
  Outcome: Tallies,
  review,
};
