<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { SHIPPED_LANGUAGES, type Language } from '../../../engine/languages/languages';
  import { call, type Output } from '../../base/api';
  import { languageName, t } from '../../base/messages';
  import { announceSaved, notify } from '../../base/notices.svelte';
  import { currentRoute, go, orGoHome } from '../../base/router.svelte';
  import { loadSettings } from '../../base/settings.svelte';
  import Button from '../../ui/widgets/Button.svelte';
  import Dialog from '../../ui/widgets/Dialog.svelte';
  import NotationChoice from '../../ui/widgets/NotationChoice.svelte';
  import Page from '../../ui/widgets/Page.svelte';
  import NewLanguage from './NewLanguage.svelte';

  let survey = $state.raw<Output<'languages.survey'>>([]);
  let removing = $state<Language | null>(null);

  async function refresh(): Promise<void> {
    [survey] = await Promise.all([orGoHome(call('languages.survey')), loadSettings()]);
  }

  async function importFile(): Promise<void> {
    const imported = await call('languages.import');
    if (!imported) return;
    // The screen may have locked while the file was being found.
    await (currentRoute().screen === 'languages' ? refresh() : loadSettings());
    const { language, count, unknownKeys } = imported;
    const lines = [t('languages.imported', { language: languageName(language), count })];
    if (unknownKeys.length > 0)
      lines.push(t('languages.unknownKeys', { count: unknownKeys.length, key: unknownKeys[0] }));
    notify({ text: lines.join(' ') });
  }

  function standing({ language, own, missing }: (typeof survey)[number]): string {
    const shipped = SHIPPED_LANGUAGES.includes(language);
    const origin = language === 'en' ? 'original' : shipped ? 'model' : 'added';
    return [
      t(`languages.${origin}`),
      shipped && own > 0 && t('languages.corrected', { count: own }),
      missing > 0 && t('languages.missing', { count: missing }),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  void refresh();
</script>

<Page title={t('languages.title')} lead={t('languages.lead')} back={() => go({ screen: 'staff' })}>
  <ul class="columns">
    {#each survey as entry (entry.language)}
      {const { language, own } = $derived(entry)}
      {const shipped = $derived(SHIPPED_LANGUAGES.includes(language))}
      <li class="card">
        <div>
          <h2><bdi lang={language}>{languageName(language)}</bdi> <small>{language}</small></h2>
          <p class="quiet">{standing(entry)}</p>
        </div>
        {#if own > 0 || !shipped}
          <Button
            label={t(shipped ? 'languages.undo' : 'languages.remove')}
            onclick={() => (removing = language)}
          />
        {/if}
        <Button
          label={t('languages.export')}
          aria-label={t('languages.exportOne', { language: languageName(language) })}
          onclick={async () => announceSaved(await call('languages.export', language))}
        />
      </li>
    {/each}
  </ul>
  <div class="columns">
    <NewLanguage />
    <section class="card stack">
      <NotationChoice forGood />
    </section>
  </div>
  {#snippet actions()}
    <Button kind="primary" icon={Download} label={t('languages.import')} onclick={importFile} />
  {/snippet}
</Page>

{#if removing}
  {const language = $derived(removing)}
  <Dialog
    title={t('languages.removeAsk', { language: languageName(language) })}
    confirm={{
      label: t('languages.remove'),
      run: () => void call('languages.remove', language).then(refresh),
    }}
    onclose={() => (removing = null)}
  >
    <p>{t('languages.removeHint')}</p>
  </Dialog>
{/if}

<style>
  .columns {
    --column: 28rem;
    gap: 0.6rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.7rem 1.3rem;
  }

  li > div {
    flex: 1;
  }

  h2 {
    font-size: 1.35rem;
  }

  small {
    margin-inline: 0.3rem;
    color: var(--ink-soft);
    font: 0.9rem var(--sans);
  }
</style>
