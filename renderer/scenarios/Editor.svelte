<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { LIMITS, scenarioSchema, type Scenario } from '../../engine/citizens/scenario';
  import { call } from '../app/api';
  import { go } from '../app/router.svelte';
  import { authored, t } from '../messages';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Field from '../widgets/Field.svelte';
  import Page from '../widgets/Page.svelte';
  import Stepper from '../widgets/Stepper.svelte';
  import GrantFields from './GrantFields.svelte';
  import { describe, library, loadLibrary } from './library.svelte';
  import Preview from './Preview.svelte';
  import RuleFields from './RuleFields.svelte';

  let { id, copy }: { id: string; copy: boolean } = $props();

  function firstDraft(): Scenario {
    const source = structuredClone(library()[id]);
    const name = copy
      ? t('editor.copyOf', { name: authored(source.name) }).slice(0, LIMITS.name)
      : source.name;
    return {
      ...source,
      ...describe(source),
      name,
      grants: source.grants.map((grant) => ({ ...grant, label: authored(grant.label) })),
    };
  }

  const first = untrack(firstDraft);
  let draft = $state(structuredClone(first));
  let questionLines = $state(first.questions?.join('\n') ?? '');
  let leaving = $state(false);
  let saving = false;

  const questions = $derived(
    questionLines
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean),
  );
  const scenario = $derived({ ...draft, questions });
  const faults = $derived(
    scenarioSchema.safeParse(scenario).error?.issues.map(({ path }) => path[0]) ?? [],
  );

  const leave = (): void => go({ screen: 'scenarios' });

  async function save(): Promise<void> {
    if (saving) return;
    saving = true;
    await call('scenarios.save', { id: copy ? undefined : id, scenario }).finally(
      () => (saving = false),
    );
    await loadLibrary();
    leave();
  }
</script>

<Page
  title={t('editor.title')}
  back={() => (JSON.stringify(scenario) === JSON.stringify(first) ? leave() : (leaving = true))}
>
  <div class="editor">
    <div class="stack">
      <div class="card stack">
        <div class="name">
          <Field
            label={t('editor.name')}
            error={faults.includes('name') ? t('editor.required') : undefined}
          >
            <input maxlength={LIMITS.name} bind:value={draft.name} />
          </Field>
          <Stepper
            label={t('editor.rounds')}
            min={1}
            max={LIMITS.rounds}
            bind:value={draft.rounds}
          />
        </div>
        <Field label={t('editor.description')}>
          <textarea rows="2" maxlength={LIMITS.description} bind:value={draft.description}
          ></textarea>
        </Field>
        <Field
          label={t('editor.questions')}
          error={faults.includes('questions')
            ? t('editor.questionLimits', { most: LIMITS.questions, length: LIMITS.question })
            : undefined}
        >
          <textarea rows="3" bind:value={questionLines}></textarea>
        </Field>
      </div>
      <h2>{t('editor.grants')}</h2>
      {#each draft.grants as grant, index (grant)}
        <GrantFields
          bind:grant={draft.grants[index]}
          onremove={() => draft.grants.splice(index, 1)}
        />
      {/each}
      <Button
        icon={Plus}
        label={t('editor.addGrant')}
        disabled={draft.grants.length >= LIMITS.grants}
        onclick={() => draft.grants.push({ label: t('editor.newGrant'), round: 1, pieces: {} })}
      />
      <h2>{t('summary.rules')}</h2>
      <RuleFields bind:scenario={draft} />
    </div>
    <div class="preview"><Preview scenario={draft} /></div>
  </div>
  {#snippet actions()}
    <Button kind="primary" label={t('save')} disabled={faults.length > 0} onclick={save} />
  {/snippet}
</Page>

{#if leaving}
  <Dialog
    title={t('editor.discardTitle')}
    confirm={{ label: t('editor.discard'), run: leave }}
    onclose={() => (leaving = false)}
  />
{/if}

<style>
  .editor {
    display: grid;
    grid-template-columns: minmax(39rem, 5fr) minmax(0, 4fr);
    align-items: start;
    gap: 1.4rem;
  }

  .name {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: start;
    gap: 0.8rem;
  }

  .preview {
    position: sticky;
    top: 1rem;
  }

  @container screen (orientation: portrait) {
    .editor {
      grid-template-columns: minmax(0, 1fr);
    }

    .preview {
      top: 0;
      z-index: 1;
      order: -1;
      max-height: calc(var(--height) * 0.45);
      overflow-y: auto;
      box-shadow: var(--shadow);
    }
  }
</style>
