<script lang="ts">
  import type { Options } from '../../engine/bartleby/story';
  import { t } from '../messages';
  import Choice from '../widgets/Choice.svelte';
  import Toggle from '../widgets/Toggle.svelte';

  let { options = $bindable() }: { options: Options } = $props();
</script>

<Choice
  label={t('bartleby.chance')}
  bind:value={options.chance}
  options={[
    { value: 'die', label: t('bartleby.die') },
    { value: 'coin', label: t('bartleby.coin') },
  ]}
/>
<div>
  <Toggle label={t('bartleby.strikeInPlace')} bind:checked={options.strikeInPlace} />
  <p class="quiet">{t('bartleby.key.strike')}</p>
</div>
