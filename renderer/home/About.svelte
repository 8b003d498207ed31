<script lang="ts">
  import { call } from '../app/api';
  import { t } from '../messages';
  import Page from '../widgets/Page.svelte';

  const SECTIONS = [
    { title: 'games', lines: ['citizens', 'bartleby'] },
    { title: 'assets', lines: ['pieces', 'fonts', 'icons'] },
    { title: 'software', lines: ['libraries', 'translations', 'licence'] },
  ] as const;
</script>

<Page title={t('about.title')} lead="{t('about.lead')} {t('model')}">
  {#each SECTIONS as { title, lines } (title)}
    <section>
      <h2>{t(`about.${title}`)}</h2>
      <div class="stack">
        {#each lines as line (line)}<p>{t(`about.${line}`)}</p>{/each}
      </div>
    </section>
  {/each}
  {#await call('app.about') then about}
    <section>
      <h2>{t('about.copy')}</h2>
      <div class="stack">
        <p>{t('about.version', about)}</p>
        <p>{t('about.data', about)}</p>
      </div>
    </section>
  {/await}
</Page>

<style>
  section {
    display: grid;
    grid-template-columns: 1fr 2.4fr;
    gap: 2rem;
    padding-top: 1.2rem;
    border-top: 1px solid var(--line);
    font-size: 1.1rem;
    overflow-wrap: anywhere;
  }
</style>
