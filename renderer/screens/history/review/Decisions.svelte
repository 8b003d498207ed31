<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Split from '@lucide/svelte/icons/split';
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import type { PastDecision } from '../../../table/presenter';
  import { enterSession } from '../../../table/start';
  import Button from '../../../ui/widgets/Button.svelte';
  import type { ReplaySource } from './replay.svelte';

  let { source, decisions }: { source: ReplaySource; decisions: PastDecision[] } = $props();
</script>

<p class="quiet">{t('review.choices.hint')}</p>
{#each decisions as { at, round, options } (at)}
  <section>
    <h3 class="eyebrow">{t('roundNumber', { round })}</h3>
    <ul>
      {#each options as { offer, title, terms, standing } (offer)}
        <li class={standing}>
          <p><strong><bdi>{title}</bdi></strong> <span class="quiet">{terms}</span></p>
          {#if standing === 'open'}
            <Button
              icon={Split}
              label={t('review.whatIf')}
              aria-label="{t('review.whatIf')} {title}, {t('roundNumber', { round })}"
              onclick={() => enterSession(() => call('review.branch', { source, at, offer }))}
            />
          {:else}
            <b>
              {#if standing === 'taken'}<Check />{/if}{t(`review.choices.${standing}`)}
            </b>
          {/if}
        </li>
      {/each}
    </ul>
  </section>
{/each}

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    padding: 0.3rem 0.5rem;
    border-radius: var(--radius);
  }

  p {
    flex: 1;
    min-width: 0;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  span {
    display: block;
  }

  b {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    color: var(--ink-soft);
  }

  .taken {
    background: var(--xin-wash);
  }
</style>
