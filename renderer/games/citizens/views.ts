import { lifePuzzles } from '../../../engine/games/puzzles';
import { t } from '../../base/messages';
import type { Views } from '../../table/presenter';
import CitizensRules from './CitizensRules.svelte';
import LifeOutcome from './LifeOutcome.svelte';
import LifeTable from './LifeTable.svelte';
import { review } from './review';
import RoundLedger from './RoundLedger.svelte';
import ScenarioFields from './ScenarioFields.svelte';

export const views: Views<'citizens'> = {
  Table: LifeTable,
  puzzles: ({ scenario }) => lifePuzzles(scenario),
  Rules: CitizensRules,
  Fields: ScenarioFields,
  Outcome: LifeOutcome,
  review,
  tab: { label: () => t('review.ledger'), Panel: RoundLedger },
};
