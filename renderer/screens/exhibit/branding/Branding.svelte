<script lang="ts">
  import { CAPTION_NAMES, type CaptionName } from '../../../../engine/exhibit/branding';
  import { usable } from '../../../../engine/languages/catalogue';
  import { ENGLISH, type MessageKey, type Messages } from '../../../../engine/languages/english';
  import type { Language } from '../../../../engine/languages/languages';
  import { call } from '../../../base/api';
  import { languageName, t } from '../../../base/messages';
  import { currentNotice, notify, type Notice } from '../../../base/notices.svelte';
  import { go } from '../../../base/router.svelte';
  import { forgetVisitor, settings } from '../../../base/settings.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import Choice from '../../../ui/widgets/Choice.svelte';
  import Dialog from '../../../ui/widgets/Dialog.svelte';
  import Page from '../../../ui/widgets/Page.svelte';
  import Select from '../../../ui/widgets/Select.svelte';
  import type { PreviewScreen } from '../preview/order';
  import ColourFields from './ColourFields.svelte';
  import { openDraft, PARTS, type Part } from './draft.svelte';
  import LogoFields from './LogoFields.svelte';
  import PreviewPane from './PreviewPane.svelte';
  import Sentences from './Sentences.svelte';
  import TextField from './TextField.svelte';

  /** Where the sentences of a subject are seen. Any other is shown as the visit would set it. */
  const SEEN_IN: Record<string, PreviewScreen> = {
    attract: 'attract',
    question: 'end',
    wall: 'wall',
  };

  const draft = openDraft();

  let part = $state<Part>('name');
  let language = $state(draft.place?.language ?? settings.exhibit.languages[0]);
  let usual = $state.raw<{ language: Language; messages: Messages }>();
  let sentence = $state<MessageKey | null>(null);
  let view = $state<PreviewScreen>('attract');
  let caption = $state<CaptionName>('born');
  let leaving = $state(false);
  /** What Save last asked to have mended. */
  let asked = $state.raw<{ notice: Notice; about: string }>();

  const { obstacle } = $derived(draft);
  const order = $derived.by(() => {
    if (!usual) return undefined;
    const { title, introduction, voice, logos } = draft.content;
    const exhibit = { ...settings.exhibit, title, introduction };
    return {
      caption,
      sentence: part === 'sentences' && sentence && !SEEN_IN[subjectOf(sentence)] ? sentence : null,
      settings: { ...settings, language: usual.language, highContrast: false, exhibit, voice },
      messages: { ...usual.messages, ...usable(voice.wording[usual.language] ?? {}) },
      logos,
    };
  });
  const placeholders = $derived(
    (['attract.title', 'attract.introduction'] as const).map(
      (key) => order?.messages[key] ?? ENGLISH[key],
    ),
  );

  $effect(() => {
    const wanted = language;
    void call('branding.usual', wanted).then((messages) => {
      if (wanted === language) usual = { language, messages };
    });
  });

  $effect(() => {
    draft.place = { part, language };
  });

  $effect(() => {
    if (currentNotice() === asked?.notice && JSON.stringify(obstacle) !== asked.about) notify(null);
  });

  const subjectOf = (key: MessageKey): string => key.split('.')[0];
  const leave = (): void => go({ screen: 'staff' });

  function openPart(chosen: Part): void {
    part = chosen;
    if (part === 'name' || part === 'captions') view = part === 'name' ? 'attract' : 'visit';
  }

  function openSentence(key: MessageKey | null): void {
    sentence = key;
    if (!key) return;
    const subject = subjectOf(key);
    view = SEEN_IN[subject] ?? 'visit';
    caption = subject === 'why' ? 'why' : ['change', 'again'].includes(subject) ? 'change' : 'born';
  }

  /** Goes to whatever must be mended first. */
  async function save(): Promise<void> {
    if (!obstacle) {
      await draft.save();
      return notify({ text: t('voice.saved') });
    }
    language = obstacle.language ?? language;
    openPart(obstacle.part);
    openSentence(obstacle.sentence ?? null);
    const place = obstacle.label + (obstacle.language ? ` (${languageName(language)})` : '');
    const notice = { text: t('voice.mend', { place }), failed: true };
    asked = { notice, about: JSON.stringify(obstacle) };
    notify(notice);
  }

  function discard(): void {
    draft.discard();
    leave();
  }

  if (draft.place) openPart(draft.place.part);
  // The PIN may have led straight here from a visit.
  void forgetVisitor();
</script>

<Page title={t('voice.title')} back={() => (draft.changed ? (leaving = true) : leave())}>
  <div class="studio">
    <div class="editor stack">
      <Choice
        label={t('voice.part')}
        hideLabel
        options={PARTS.map((value) => ({ value, label: t(`voice.part.${value}`) }))}
        bind:value={() => part, openPart}
      />
      <section class="card stack" aria-label={t(`voice.part.${part}`)}>
        {#if part !== 'colours'}
          <Select
            label={t('voice.language')}
            options={[...new Set([...settings.exhibit.languages, language])].map((value) => ({
              value,
              label: languageName(value),
            }))}
            bind:value={language}
          />
        {/if}
        {#if part === 'name'}
          {#each draft.names as entry, index (index)}
            <TextField {entry} {language} placeholder={placeholders.at(index)} />
          {/each}
          <p class="quiet">{t('voice.nameHint')}</p>
          <LogoFields {draft} />
        {:else if part === 'colours'}
          <ColourFields {draft} />
        {:else if part === 'captions'}
          <p class="quiet">{t('voice.captionsHint')}</p>
          {#each draft.captions as entry, index (index)}
            <TextField
              {entry}
              {language}
              onfocus={() => ([view, caption] = ['visit', CAPTION_NAMES[index]])}
            />
          {/each}
        {:else if usual}
          {#key usual}
            <Sentences
              {draft}
              language={usual.language}
              usual={usual.messages}
              bind:open={() => sentence, openSentence}
            />
          {/key}
        {/if}
      </section>
    </div>
    <div class="preview">
      {#if order}<PreviewPane bind:view {order} />{/if}
    </div>
  </div>
  {#snippet actions()}
    <Button kind="primary" label={t('save')} disabled={!draft.changed} onclick={save} />
  {/snippet}
</Page>

{#if leaving}
  <Dialog
    title={t('voice.discardAsk')}
    confirm={{ label: t('voice.discard'), run: discard }}
    onclose={() => (leaving = false)}
  />
{/if}

<style>
  /* It takes the height that is left and the fields scroll, so the preview is always in sight. */
  .studio {
    display: grid;
    flex: 1;
    grid-template: 'editor preview' minmax(0, 1fr) / minmax(0, 5fr) minmax(0, 6fr);
    gap: 0.8rem 1.6rem;
    margin-bottom: -1rem;
    contain: size;
  }

  .editor {
    --gap: 0.6rem;
    grid-area: editor;
  }

  .editor > :global(fieldset label) {
    padding-inline: 0.4rem;
  }

  section {
    --gap: 0.6rem;
    position: relative;
    flex: 1;
    padding: 1rem 1.2rem;
    overflow-y: auto;
  }

  section > :global(*) {
    flex: none;
  }

  .preview {
    grid-area: preview;
  }

  @container screen (orientation: portrait) {
    .studio {
      grid-template: 'preview' minmax(0, 1fr) 'editor' minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
</style>
