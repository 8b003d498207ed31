<!-- A square as wide as its container, the same on the screen and on paper. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import type { Army } from '../../../engine/chess/army';
  import { KINDS } from '../../../engine/chess/pieces';
  import { inAnyLanguage } from '../../../engine/exhibit/branding';
  import type { Card } from '../../../engine/exhibit/card';
  import { logos } from '../../base/logos.svelte';
  import { t } from '../../base/messages';
  import { settings } from '../../base/settings.svelte';
  import Piece from '../board/Piece.svelte';
  import QrCode from '../widgets/QrCode.svelte';
  import { cardWords } from './wording';

  let { card }: { card: Card } = $props();

  /** Two rows of eight, with the king. The words give the whole of a greater fortune. */
  const MOST = 15;
  /** Characters that are set at full size. More are set smaller, to take the same room. */
  const ROOM = 170;

  const words = $derived(cardWords(card));
  const museum = $derived(
    inAnyLanguage(settings.voice.museum, [settings.language, ...settings.exhibit.languages]),
  );
  const size = $derived.by(() => {
    const { change, real } = words;
    const all = [
      change?.subject,
      change?.remark,
      real.heading,
      real.subject,
      real.source,
      museum.text,
    ].join('');
    return Math.min(1, Math.sqrt(ROOM / all.replace(/\p{Script=Han}/gu, '  ').length));
  });

  const rolesOf = (army: Army): (keyof Army)[] =>
    KINDS.flatMap((role) => Array.from({ length: Math.min(army[role], MOST) }, () => role)).slice(
      0,
      MOST,
    );
</script>

{#snippet fact({ heading, subject, figures, remark, source }: typeof words.real)}
  <div>
    <p class="fact"><strong>{heading}</strong> {subject}</p>
    <dl>
      {#each figures as { label, figure } (label)}
        <div>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      {/each}
    </dl>
    {#if remark}<p>{remark}</p>{/if}
    {#if source}<p class="source">{source}</p>{/if}
  </div>
{/snippet}

<div class="holder">
  <article style:--size={size}>
    <p class="title">{words.title}</p>
    <div class="lives">
      {#each card.lives as { army, won }, index (index)}
        {const { who, born, end } = $derived(words.lives[index])}
        <section>
          <p class="who">{who}</p>
          <div class="pieces" aria-hidden="true">
            <Piece role="king" side="white" />
            {#each rolesOf(army) as role, place (place)}<Piece {role} side="white" />{/each}
          </div>
          <p>{born}</p>
          <p class="end">
            {#if won}<Crown />{/if}{end}
          </p>
        </section>
      {/each}
    </div>
    {#if words.change}{@render fact(words.change)}{/if}
    <div class="foot">
      {@render fact(words.real)}
      {#if settings.cardLink}
        {const site = $derived(new URL(settings.cardLink).hostname)}
        <div class="code">
          <QrCode text={settings.cardLink} label={t('keep.qr', { site })} />
          <p class="source">{t('keep.more', { site: site.replace(/^www\./, '') })}</p>
        </div>
      {/if}
    </div>
    <div class="names">
      {#if logos.museum}<img src={logos.museum} alt="" draggable="false" />{/if}
      <p class="museum" lang={museum.lang}><bdi>{museum.text}</bdi></p>
      <p class="game">{t('game.citizens')}</p>
    </div>
  </article>
</div>

<style>
  .holder {
    container-type: inline-size;
  }

  article {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: 1.2cqw;
    height: 100cqw;
    padding: 3.6cqw 4.5cqw;
    border: 0.5cqw solid var(--ink);
    border-radius: 2.5cqw;
    background: var(--card);
    font-size: calc(2.7cqw * var(--size));
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .title {
    font: 600 5.2cqw / 1.1 var(--serif);
  }

  .lives {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 2cqw;
  }

  section {
    padding: 1.8cqw 2.2cqw;
    border-radius: 1.5cqw;
    background: var(--wash);
    font-size: 2.6cqw;
  }

  .who {
    color: var(--xin);
    font: 650 2.8cqw / 1.2 var(--sans);
  }

  .pieces {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    max-width: 8.1em;
    height: 2.3em;
    font-size: 4.7cqw;
  }

  .end {
    font: 600 3.5cqw / 1.2 var(--serif);
  }

  .end :global(svg) {
    display: inline;
    width: 1em;
    height: 1em;
    margin-inline-end: 0.3em;
    fill: var(--gold);
    vertical-align: -0.1em;
  }

  .fact strong {
    display: block;
    color: var(--xin);
  }

  .foot,
  .names {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 2cqw;
  }

  dl {
    display: flex;
    gap: 5cqw;
    margin: 0.25em 0 0;
  }

  dd {
    margin: 0;
    font: 600 1.3em / 1.1 var(--serif);
  }

  .source {
    margin-top: 0.3em;
    color: var(--ink-soft);
    font-size: 0.72em;
  }

  .code {
    flex: 0 0 22cqw;
    text-align: center;
  }

  .code p {
    max-height: 2.5em;
    margin: 0;
    overflow: hidden;
  }

  .names {
    padding-top: 1.5cqw;
    border-top: 0.2cqw solid var(--line);
    font: 600 1.15em / 1.15 var(--serif);
  }

  img {
    max-width: 20cqw;
    height: 6cqw;
    object-fit: contain;
  }

  .museum {
    flex: 1;
  }

  .game {
    flex: none;
    color: var(--ink-soft);
  }

  /* One page of any paper, with no ink spent on a ground. */
  @media print {
    :global(.sheet):has(.holder) {
      width: auto;
    }

    /* A ground that repeats is printed as coarse tiles. */
    .pieces :global(piece) {
      background-repeat: no-repeat;
    }

    .holder {
      --card: #fff;
      --wash: #fff;
      width: min(99%, 98vh);
      margin-inline: auto;
      page: card;
    }

    section {
      border: 0.2cqw solid var(--line);
    }
  }
</style>
