<script lang="ts">
  import { USUAL } from '../../../../engine/society/plan';
  import { losersChildrenWin, winnersChildrenWin } from '../../../../engine/society/measures';
  import { t } from '../../../base/messages';
  import Toggle from '../../../ui/widgets/Toggle.svelte';
  import type { SocietyModel } from './model.svelte';
  import { familyAt, FIRST_ROW, thread, weave, type WeaveMark } from './weave';
  import { rate } from './wording';

  let { model }: { model: SocietyModel } = $props();
  let width = $state(0);
  let height = $state(0);

  /** Five hundred threads at once are a tangle, so they wait to be asked for. */
  let everyThread = $state(false);

  const [{ society, tax, finished }, other] = $derived(model.settings);
  const finding = $derived.by(() => {
    const [winners, others] = [winnersChildrenWin, losersChildrenWin].map(
      (measure) => finished && measure(finished),
    );
    if (winners === null || others === null) return t('society.parents');
    return t('society.finding', {
      winners: Math.round(100 * winners),
      others: Math.round(100 * others),
    });
  });
  const woven = $derived(weave(society, other?.society ?? [], width, height));
  const { rows, outlines, pitch, radius } = $derived(woven);
  const followed = $derived(rows.map((row) => row[model.family]));
  const lineage = $derived(
    followed.slice(1).map((mark, parents) => thread(followed[parents], mark)),
  );

  function threads(generation: number, won: boolean): string {
    return rows[generation - 1]
      .map((parent, family) => (parent.won === won ? thread(parent, rows[generation][family]) : ''))
      .join('');
  }

  function bars(row: WeaveMark[], from: 'foot' | 'shared', to: 'shared' | 'top'): string {
    return row.map((mark) => `M${mark.x} ${mark[from]}V${mark[to]}`).join('');
  }

  function births(born: number[]): string {
    const [least, most] = [Math.min(...born), Math.max(...born)];
    const range = least === most ? `${most}` : t('society.range', { least, most });
    return t('society.births', { most, range });
  }

  function point(event: PointerEvent & { currentTarget: Element }): void {
    if (event.buttons !== 1) return;
    const { left, top } = event.currentTarget.getBoundingClientRect();
    model.family = familyAt(woven, event.clientX - left, event.clientY - top);
  }
</script>

<figure>
  <div class="finding">
    <p>{finding}</p>
    <Toggle label={t('society.threads')} bind:checked={everyThread} />
  </div>
  <ol style:grid-template-rows="{FIRST_ROW}fr repeat({USUAL.generations - 1}, 1fr)">
    {#each { length: USUAL.generations }, index (index)}
      {const generation = $derived(society.at(index))}
      <li>
        <span>{t('society.generation', { number: index + 1 })}</span>
        <strong>
          {#if generation?.endings.every(Boolean)}
            {t('society.wins', { count: generation.endings.filter((end) => end?.won).length })}
          {/if}
        </strong>
        <span>
          {#if generation}{births(generation.born)}{/if}
        </span>
      </li>
    {/each}
  </ol>
  <div class="cloth" dir="ltr" bind:clientWidth={width} bind:clientHeight={height}>
    <svg role="img" aria-label={t('society.picture')} onpointerdown={point} onpointermove={point}>
      {#each rows as row, generation (generation)}
        {#if generation > 0}
          {#key tax}
            <g class="births">
              {#if everyThread}<path class="thread" d={threads(generation, false)} />
                <path class="thread won" d={threads(generation, true)} />{/if}
              <path class="shared" stroke-width={radius * 1.7} d={bars(row, 'foot', 'shared')} />
              <path class="inherited" stroke-width={radius * 1.7} d={bars(row, 'shared', 'top')} />
            </g>
          {/key}
        {/if}
      {/each}
      {#each outlines as outline, index (index)}<path class="kept" d={outline} />{/each}
      <path class="lineage casing" d={lineage.join('')} />
      <path class="lineage" d={lineage.join('') + bars(followed, 'foot', 'top')} />
      {#each rows as row, generation (generation)}
        {#each row as { x, y, won }, family (family)}
          <circle
            class={{ won, lost: won === false }}
            cx={x}
            cy={y}
            r={radius * (won ? 1 : won === false ? 0.75 : 0.3)}
          />
        {/each}
      {/each}
      {#each followed as { x, y }, generation (generation)}
        <circle class="lineage" cx={x} cy={y} r={pitch * 0.85} />
      {/each}
    </svg>
  </div>
  <p class="ends" dir="ltr">
    <span>← {t('society.poorest')}</span><span>{t('society.richest')} →</span>
  </p>
  <figcaption>
    <span><i class="dot won"></i>{t('society.key.won')}</span>
    <span><i class="dot"></i>{t('society.key.lost')}</span>
    {#if everyThread}<span><i class="line"></i>{t('society.key.thread')}</span>{/if}
    <span><i class="inherited"></i>{t('society.key.inherited')}</span>
    <span><i class="shared"></i>{t('society.key.shared')}</span>
    {#if other}<span>
        <i class="kept"></i>{t('society.key.kept', { tax: rate(other.tax) })}
      </span>{/if}
  </figcaption>
</figure>

<style>
  /* A dark ground, for a projector. */
  figure {
    --ground: #1b1714;
    --soft: #c4b79f;
    --inherited: #8d8170;
    --kept: #9fd0f5;
    display: grid;
    grid-template: auto minmax(19rem, 1fr) auto auto / 10rem minmax(0, 1fr);
    gap: 0.2rem 0.5rem;
    height: 100%;
    padding: 0.6rem 1.1rem;
    border-radius: var(--radius);
    background: var(--ground);
    color: var(--soft);
    font-size: 0.85rem;
  }

  .finding {
    grid-column: 1 / -1;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 1rem;
    margin-bottom: 0.9rem;
  }

  .finding p {
    flex: 1 1 16rem;
    color: #fff;
    font: 500 1.3rem / 1.15 var(--serif);
  }

  .finding > :global(label) {
    max-width: 12rem;
  }

  ol {
    display: grid;
  }

  li {
    display: grid;
    align-content: end;
    min-height: 0;
    font-size: 0.8rem;
    line-height: 1.15;
    white-space: nowrap;
  }

  li > * {
    min-height: 1lh;
  }

  strong {
    color: var(--gold);
    font: 600 1.05rem / 1.15 var(--serif);
  }

  .cloth {
    position: relative;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    cursor: pointer;
    touch-action: pan-y;
  }

  .births {
    animation: pour 0.9s ease-out;
  }

  @keyframes pour {
    from {
      clip-path: inset(0 0 100%);
    }

    to {
      clip-path: inset(0);
    }
  }

  .thread {
    stroke: var(--soft);
    stroke-opacity: 0.16;
    stroke-width: 0.05rem;
  }

  .thread.won {
    stroke: var(--gold);
    stroke-opacity: 0.65;
  }

  .inherited {
    background: var(--inherited);
    stroke: var(--inherited);
  }

  .shared {
    background: var(--gold);
    stroke: var(--gold);
  }

  path.kept {
    stroke: var(--kept);
    stroke-dasharray: 0.25rem 0.15rem;
    stroke-width: 0.1rem;
  }

  circle {
    fill: var(--soft);
  }

  circle.won {
    fill: var(--gold);
  }

  circle.lost {
    fill: var(--ground);
    stroke: var(--soft);
    stroke-width: 0.05rem;
  }

  .lineage {
    fill: none;
    stroke: #fff;
    stroke-width: 0.13rem;
  }

  .casing {
    stroke: var(--ground);
    stroke-width: 0.35rem;
  }

  .ends {
    display: flex;
    grid-column: 2;
    justify-content: space-between;
  }

  figcaption {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0 1.2rem;
    padding-top: 0.4rem;
    border-top: 1px solid #ffffff26;
  }

  i {
    display: inline-block;
    width: 0.7rem;
    height: 0.7rem;
    margin-inline-end: 0.35rem;
  }

  .dot {
    border: 1px solid;
    border-radius: 50%;
  }

  .dot.won {
    border: 0;
    background: var(--gold);
  }

  .line {
    width: 1.2rem;
    height: 0.35rem;
    border-top: 0.12rem solid var(--gold);
  }

  i.kept {
    width: 1.2rem;
    height: 0.35rem;
    border-top: 0.12rem dashed var(--kept);
  }

  @container screen (width < 40rem) {
    figure {
      grid-template-columns: 7.6rem minmax(0, 1fr);
      padding-inline: 0.6rem;
    }
  }
</style>
