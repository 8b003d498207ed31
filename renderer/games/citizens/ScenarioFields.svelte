<script lang="ts">
  import { DEFAULT_SCENARIO } from '../../../engine/citizens/scenarios';
  import type { CitizensSetup } from '../../../engine/games/citizens';
  import { lifeIn } from '../../../engine/games/lives';
  import { describe, library, origin, scenarioOptions } from '../../base/library.svelte';
  import { t } from '../../base/messages';
  import Select from '../../ui/widgets/Select.svelte';

  let { setup = $bindable(), choice }: { setup: CitizensSetup; choice?: string } = $props();
  let id = $derived(choice ?? DEFAULT_SCENARIO);

  function choose(next: string): void {
    id = next;
    setup = lifeIn(library()[next]);
  }
</script>

<Select label={t('scenario')} bind:value={() => id, choose} options={scenarioOptions()} />
<p class="quiet">
  <strong>{t(`scenarios.${origin(id)}`)}.</strong>
  {describe(setup.scenario).description}
</p>
