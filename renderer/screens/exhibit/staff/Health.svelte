<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Minus from '@lucide/svelte/icons/minus';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { onMount } from 'svelte';
  import { findingValues, type Finding } from '../../../../engine/exhibit/health';
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { settings } from '../../../base/settings.svelte';
  import { reportVoices } from '../voices';

  /** Milliseconds. Staff mend things while they look at this. */
  const LOOK_AGAIN = 3000;
  const ICONS = { ok: Check, idle: Minus, attention: TriangleAlert };

  let findings = $state.raw<Finding[]>([]);
  const count = $derived(findings.filter(({ level }) => level === 'attention').length);

  // It is refused once the staff screen has locked.
  const look = (): void =>
    void call('upkeep.health').then(
      (now) => (findings = now),
      () => undefined,
    );

  $effect(() => void reportVoices());

  onMount(() => {
    const timer = setInterval(look, LOOK_AGAIN);
    look();
    return () => clearInterval(timer);
  });
</script>

<section class="card stack">
  {#if findings.length > 0}<h3>{t('health.summary', { count })}</h3>{/if}
  <dl>
    {#each findings as found (found.subject)}
      {const Icon = $derived(ICONS[found.level])}
      <div class={found.level}>
        <dt><Icon />{t(`health.${found.subject}`)}</dt>
        <dd>{t(`health.${found.code}`, findingValues(found, settings.language))}</dd>
      </div>
    {/each}
  </dl>
</section>

<style>
  /* Room for every line before it comes, so that nothing below jumps from under a finger. */
  section {
    min-height: 23rem;
  }

  dl,
  dd {
    margin: 0;
  }

  dl > div {
    display: grid;
    grid-template-columns: 12rem minmax(0, 1fr);
    align-items: baseline;
    gap: 1rem;
    padding: 0.45rem 0.6rem;
    border-top: 1px solid var(--line);
  }

  dt {
    font-weight: 650;
  }

  dt :global(svg) {
    display: inline;
    margin-inline-end: 0.6rem;
    vertical-align: -0.2em;
  }

  .idle {
    color: var(--ink-soft);
  }

  .attention {
    background: var(--xin-wash);
    font-weight: 650;
  }
</style>
