<script lang="ts">
  import { inAnyLanguage } from '../../../../engine/exhibit/branding';
  import { logos } from '../../../base/logos.svelte';
  import { dateTime, t } from '../../../base/messages';
  import { settings } from '../../../base/settings.svelte';
  import { daysOf, type Figures } from './figures';
  import Findings from './Findings.svelte';
  import { daysInWords } from './wording';

  let { figures }: { figures: Figures } = $props();

  const { language, exhibit, voice } = settings;
  const [museum, credit, title] = [voice.museum, voice.credit, exhibit.title].map(
    (texts) => inAnyLanguage(texts, [language, ...exhibit.languages]).text,
  );
  const days = $derived(daysOf(figures));
</script>

<svelte:head><title>{t('evidence.report')}</title></svelte:head>

<article>
  <header>
    <div>
      {#if museum}<p class="museum"><bdi>{museum}</bdi></p>{/if}
      <h1>{t('evidence.report')}</h1>
      <p class="lead">
        <bdi>{title || t('game.citizens')}</bdi>{#if days}<br />{daysInWords(days)}{/if}
      </p>
    </div>
    {#if logos.museum}<img src={logos.museum} alt={t('voice.logo.museum')} />{/if}
  </header>
  <Findings {figures} />
  <footer>
    <p class="quiet">
      {#if credit}<bdi>{credit}</bdi><br />{/if}{t('evidence.made', { time: dateTime(Date.now()) })}
    </p>
    {#if logos.funder}<img src={logos.funder} alt={t('voice.logo.funder')} />{/if}
  </footer>
</article>

<style>
  article {
    page: visitor-report;
    padding: 0 0.6rem;
  }

  @page visitor-report {
    @bottom-center {
      content: counter(page);
      font: 8pt sans-serif;
    }
  }

  header,
  footer {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 2rem;
    overflow-wrap: anywhere;
    break-inside: avoid;
  }

  header {
    margin-bottom: 1.4rem;
    padding-bottom: 1rem;
    border-bottom: 0.25rem solid var(--xin);
  }

  .museum {
    color: var(--xin);
    font-size: 1.3rem;
    font-weight: 650;
  }

  h1 {
    margin-block: 0.1em 0.2em;
    font-size: 2.8rem;
  }

  footer {
    margin-top: 1.4rem;
    break-before: avoid;
  }

  img {
    max-width: 13rem;
    max-height: 5rem;
  }
</style>
