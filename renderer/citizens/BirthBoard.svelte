<script lang="ts">
  import { deploy } from '../../engine/citizens/deployment';
  import type { Scenario } from '../../engine/citizens/scenario';
  import Diagram from '../board/Diagram.svelte';
  import { authored, t } from '../messages';
  import { birthArmy } from './wording';

  let { scenario }: { scenario: Scenario } = $props();
</script>

<Diagram
  fen={deploy(birthArmy(scenario)).fen}
  label={t('rules.citizens.board', { scenario: authored(scenario.name) })}
/>
