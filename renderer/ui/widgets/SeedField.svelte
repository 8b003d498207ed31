<script lang="ts" module>
  import { MAX_SEED } from '../../../engine/core/seed';

  /** Undefined for none, and null for text that is not a seed. */
  export function parseSeed(text: string): number | undefined | null {
    if (!text.trim()) return undefined;
    return /^\s*\d+\s*$/.test(text) && Number(text) <= MAX_SEED ? Number(text) : null;
  }
</script>

<script lang="ts">
  import { t } from '../../base/messages';
  import Field from './Field.svelte';

  let { value = $bindable(), hint }: { value: string; hint?: string } = $props();
</script>

<Field
  label={t('new.seed')}
  {hint}
  error={parseSeed(value) === null ? t('new.seedInvalid', { max: MAX_SEED }) : undefined}
>
  <input inputmode="numeric" bind:value />
</Field>
