<script lang="ts">
  import type { Scenario } from '../../../../engine/citizens/scenario';
  import type { Gathering, Lived } from '../../../../engine/exhibit/gathering';
  import { scenarioName, t } from '../../../base/messages';
  import Diagram from '../../../ui/board/Diagram.svelte';

  let { offered, starts, others }: Gathering & { offered: Scenario[] } = $props();

  const levelChanged = $derived(starts.some(({ level }) => level !== starts[0].level));
</script>

<!-- The newest first. Those that do not fit wrap out of sight, and still count above. -->
{#snippet boards(latest: Lived[])}
  <ol>
    {#each latest as { key, won, fen } (key)}
      {const result = $derived(t(won ? 'wall.won' : 'wall.lost'))}
      <li class={{ won }}>
        <Diagram {fen} label={result} />
        <span aria-hidden="true">{result}</span>
      </li>
    {/each}
  </ol>
{/snippet}

<footer>
  {#each starts as { start, level, lives, won, latest } (start + level)}
    <section>
      <p class="eyebrow clamped">{scenarioName(offered[start])}</p>
      {#if levelChanged}<p class="eyebrow clamped">
          {t('wall.against', { level: t(`level.${level}`) })}
        </p>{/if}
      <h2>{t('wall.today', { lives, won })}</h2>
      {@render boards(latest)}
    </section>
  {/each}
  {#if others.length > 0}
    <section>
      <h2>{t('wall.others')}</h2>
      {@render boards(others)}
    </section>
  {/if}
</footer>

<style>
  footer {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    align-items: end;
    gap: 0.8rem 2rem;
    padding-top: 0.8rem;
    border-top: 1px solid var(--line);
  }

  p {
    --lines: 2;
    color: var(--xin);
    font-size: 1.1rem;
  }

  h2 {
    margin-bottom: 0.6rem;
    font-size: 1.4rem;
    font-weight: 440;
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem;
    height: 7.3rem;
    overflow: hidden;
  }

  li {
    --ink: transparent;
    width: 6rem;
    height: 100%;
    padding: 0.25rem;
    border-radius: 0.25rem;
    background: var(--entropy-wash);
    font-weight: 700;
    text-align: center;
    white-space: nowrap;
    animation: arrive 0.8s;
  }

  li:not(.won) > :global(div) {
    opacity: 0.55;
  }

  .won {
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
