<script lang="ts">
  import { untrack } from 'svelte';
  import { exampleOf, isMuchLonger } from '../../../../engine/exhibit/sentences';
  import type { MessageKey } from '../../../../engine/languages/english';
  import { directionOf, type Language } from '../../../../engine/languages/languages';
  import { faultIn, valuesOf } from '../../../../engine/languages/message';
  import { list, t } from '../../../base/messages';
  import Button from '../../../ui/widgets/Button.svelte';
  import Field from '../../../ui/widgets/Field.svelte';
  import type { BrandingDraft } from './draft.svelte';

  interface Props {
    draft: BrandingDraft;
    language: Language;
    key: MessageKey;
    usual: string;
  }

  let { draft, language, key, usual }: Props = $props();

  const own = $derived(draft.content.voice.wording[language]?.[key]);
  /** Apart from the draft, so that the field can be emptied before it is filled. */
  let text = $state(untrack(() => own ?? usual));

  const fault = $derived(own === undefined ? undefined : faultIn(key, own));
  const values = $derived(valuesOf(usual));
  const braced = (names: string[]): string => list(names.map((name) => `{${name}}`));
  const warnings = $derived.by(() => {
    if (own === undefined || fault) return [];
    const dropped = values.filter((name) => !valuesOf(own).includes(name));
    const longer = isMuchLonger(exampleOf(own, language), exampleOf(usual, language));
    return [
      ...(dropped.length > 0 ? [t('voice.dropped', { names: braced(dropped) })] : []),
      ...(longer ? [t('voice.longer')] : []),
    ];
  });

  function type(typed: string): void {
    text = typed;
    draft.reword(language, key, typed === usual ? '' : typed);
  }
</script>

<div class="stack">
  <Field
    label={t('voice.yours')}
    hint={values.length > 0 ? t('voice.values', { names: braced(values) }) : undefined}
    error={fault && t('voice.broken', { fault: fault.fault, name: fault.name })}
  >
    <textarea
      lang={language}
      dir={directionOf(language)}
      aria-invalid={Boolean(fault)}
      bind:value={() => text, type}></textarea>
  </Field>
  <div role="status">
    {#each warnings as warning (warning)}<p class="warning">{warning}</p>{/each}
  </div>
  {#if own !== undefined}
    <div class="row">
      <p class="quiet">{t('voice.usual', { text: exampleOf(usual, language) })}</p>
      <Button label={t('voice.restore')} onclick={() => type(usual)} />
    </div>
  {/if}
</div>

<style>
  .stack {
    --gap: 0.3rem;
    padding: 0.6rem 0.5rem 0.8rem;
  }

  textarea {
    field-sizing: content;
  }

  .warning {
    color: var(--luck);
    font-size: 0.9rem;
    font-weight: 650;
  }

  .quiet {
    flex: 1 1 12rem;
  }
</style>
