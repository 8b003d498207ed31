<!-- Where staff write a question of their own. -->
<script lang="ts">
  import { QUESTION_LIMITS, type Wording } from '../../../../engine/exhibit/questions';
  import { directionOf } from '../../../../engine/languages/languages';
  import { languageName, list, t } from '../../../base/messages';
  import { saveSettings, settings } from '../../../base/settings.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import Choice from '../../../ui/widgets/Choice.svelte';
  import Dialog from '../../../ui/widgets/Dialog.svelte';
  import Field from '../../../ui/widgets/Field.svelte';
  import { faultIn, linesOf, wordingsOf, type Draft } from './draft';

  const { ownQuestion: saved, exhibit } = $derived(settings);
  const shown = $derived<Wording | undefined>(
    saved?.[settings.language] ?? Object.values(saved ?? {}).at(0),
  );
  const unasked = $derived(exhibit.languages.filter((code) => !saved?.[code]).map(languageName));

  let draft = $state<Draft>();
  let stopping = $state(false);
  let language = $state('');

  function edit(): void {
    // A language that is no longer on offer keeps its words.
    const codes = [...exhibit.languages, ...Object.keys(saved ?? {})];
    draft = Object.fromEntries(codes.map((code) => [code, linesOf(saved?.[code])]));
    [language] = codes;
  }
</script>

<section class="card stack">
  <h2>{t('evidence.own.title')}</h2>
  <p class="quiet">{t('evidence.own.summary')}</p>
  {#if shown}
    <p><strong><bdi>{shown.text}</bdi></strong><br />{list(shown.choices, 'disjunction')}</p>
    {#if unasked.length > 0}<p>{t('evidence.own.unasked', { languages: list(unasked) })}</p>{/if}
  {/if}
  <div class="row">
    <Button label={t(saved ? 'evidence.own.edit' : 'evidence.own.add')} onclick={edit} />
    {#if saved}
      <Button label={t('evidence.own.stop')} onclick={() => (stopping = true)} />
    {/if}
  </div>
</section>

{#if stopping}
  <Dialog
    title={t('evidence.own.title')}
    confirm={{ label: t('evidence.own.stop'), run: () => void saveSettings({ ownQuestion: null }) }}
    onclose={() => (stopping = false)}
  >
    <p>{t('evidence.own.stopAsk')}</p>
  </Dialog>
{/if}
{#if draft}
  {const lines = $derived(draft[language])}
  {const ownQuestion = $derived(wordingsOf(draft))}
  {const fault = $derived(faultIn(draft))}
  <Dialog
    title={t('evidence.own.title')}
    confirm={{
      label: t('save'),
      run: () => void saveSettings({ ownQuestion }),
      disabled: fault !== undefined || !ownQuestion,
    }}
    onclose={() => (draft = undefined)}
    wide
  >
    <Choice
      label={t('evidence.own.language')}
      options={Object.keys(draft).map((value) => ({ value, label: languageName(value) }))}
      bind:value={language}
    />
    <div class="lines">
      {#each lines.keys() as at (at)}
        {const limit = at ? QUESTION_LIMITS.choice : QUESTION_LIMITS.text}
        {const over = $derived(lines[at].trim().length - limit)}
        <Field
          label={t('evidence.own.line', { at })}
          error={over > 0 ? t('voice.tooLong', { over, limit }) : undefined}
        >
          <input lang={language} dir={directionOf(language)} bind:value={lines[at]} />
        </Field>
      {/each}
    </div>
    <p class={{ quiet: !fault }} role="status">
      {fault ? t('evidence.own.fault', { language: languageName(fault) }) : t('evidence.own.kept')}
    </p>
  </Dialog>
{/if}

<style>
  .lines {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
  }

  .lines > :global(:first-child) {
    grid-column: 1 / -1;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
