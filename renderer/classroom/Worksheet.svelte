<script lang="ts">
  import type { Setup } from '../../engine/games';
  import SetupBoard from '../home/SetupBoard.svelte';
  import { DEFAULT_SETUPS } from '../home/setups';
  import { t } from '../messages';

  let { game, question }: { game: Setup['game']; question: string } = $props();

  const COLUMNS = 12;
  const { heading, rows, questions } = $derived(
    game === 'citizens'
      ? {
          heading: t('round'),
          rows: [t('wealth'), t('ledger.captured'), t('worksheet.ending')],
          questions: [t('worksheet.causes'), t('rules.citizens.question'), question],
        }
      : {
          heading: t('worksheet.turn'),
          rows: [t('worksheet.thrown'), t('worksheet.refused'), t('worksheet.changed')],
          questions: [t('worksheet.power'), t('worksheet.contagion'), t('worksheet.why')],
        },
  );
</script>

<article class="stack">
  <header>
    <div class="stack">
      <p class="eyebrow">{t('worksheet.title')}</p>
      <h1>{t(`game.${game}`)}</h1>
      <p class="lead">{t(`rules.${game}.lead`)}</p>
      <p class="blank">{t('student.name')}</p>
      {#if game === 'citizens'}<p class="blank">{t('scenario')}</p>{/if}
    </div>
    <SetupBoard setup={DEFAULT_SETUPS[game]} />
  </header>
  <h3>{t(`worksheet.predict.${game}`)}</h3>
  <p class="blank"></p>
  <table>
    <tbody>
      <tr>
        <th>{heading}</th>
        {#each { length: COLUMNS }, column (column)}<th>{column + 1}</th>{/each}
      </tr>
      {#each rows as row (row)}
        <tr>
          <th>{row}</th>{#each { length: COLUMNS }, column (column)}<td></td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#each questions as text, index (index)}
    <section>
      <h3>{text}</h3>
      {#each { length: 4 }, line (line)}<p class="blank"></p>{/each}
    </section>
  {/each}
  {#if game === 'citizens'}<p class="quiet">{t('summary.unit')} {t('model')}</p>{/if}
</article>

<style>
  article {
    --gap: 1.1rem;
    padding: 0.2rem;
  }

  header {
    display: grid;
    grid-template-columns: 1fr 14rem;
    align-items: start;
    gap: 2rem;
  }

  .blank {
    height: 2.3rem;
    padding-top: 0.8rem;
    border-bottom: 1px solid var(--edge);
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th,
  td {
    height: 2.8rem;
    border: 1px solid var(--edge);
    line-height: 1.1;
  }

  th:first-child {
    width: 9rem;
    padding-left: 0.5rem;
    text-align: left;
  }
</style>
