<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { GameEvent } from '../../../../engine/core/events';
  import { t } from '../../../base/messages';
  import { actionText } from '../../../table/move-log';
  import { moveExplained } from '../../../table/notation';
  import Button from '../../../ui/widgets/Button.svelte';
  import Dialog from '../../../ui/widgets/Dialog.svelte';
  import CommentField from './CommentField.svelte';
  import type { Notebook } from './notebook.svelte';
  import { describeVariation, placeOf, remarksOf } from './remarks';
  import type { Replay } from './replay.svelte';

  let { replay, notebook }: { replay: Replay; notebook: Notebook } = $props();

  const { frames } = $derived(replay.recording);
  const remarked = $derived(remarksOf(replay));
  let deleting = $state.raw<GameEvent[]>();
</script>

<CommentField {replay} />
{#if notebook.variations.length > 0}
  <h3 class="eyebrow">{t('study.variations')}</h3>
  <ul>
    {#each notebook.variations as events (events)}
      <li>
        <button class="entry" onclick={() => replay.openVariation(events)}>
          {#await describeVariation(replay, events) then { place, moves, moments }}
            <span class="eyebrow">{place}</span>
            <span class="text">{moves}</span>
            {#each moments.filter((it) => notebook.read('comment', it)) as moment (moment)}
              <span class="text quiet" dir="auto">{notebook.read('comment', moment)}</span>
            {/each}
          {/await}
        </button>
        <Button
          iconOnly
          kind="quiet"
          icon={Trash}
          label={t('study.delete')}
          onclick={() => (deleting = events)}
        />
      </li>
    {/each}
  </ul>
{/if}
{#if remarked.length > 0}
  <h3 class="eyebrow">{t('study.remarks')}</h3>
  <ul>
    {#each remarked as { index, comment } (index)}
      <li>
        <button
          class="entry"
          aria-current={index === replay.cursor}
          onclick={() => replay.seek(index)}
        >
          <span>
            <span class="eyebrow">{placeOf(replay, index)}</span>
            {actionText(frames, index, moveExplained)}
          </span>
          <span class="text" dir="auto">{comment || t('play.pen')}</span>
        </button>
      </li>
    {/each}
  </ul>
{:else if notebook.variations.length === 0}
  <p class="quiet">{t('study.empty')}</p>
{/if}

{#if deleting}
  {const events = $derived(deleting)}
  <Dialog
    title={t('study.delete')}
    confirm={{ label: t('delete'), run: () => void notebook.drop(events) }}
    onclose={() => (deleting = undefined)}
  >
    <p>{t('study.deleteHint')}</p>
  </Dialog>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
  }

  .entry {
    display: grid;
    flex: 1;
    min-width: 0;
    min-height: var(--target);
    padding: 0.3rem 0.6rem;
    border-radius: var(--radius);
    text-align: start;
  }

  .entry:hover,
  [aria-current='true'] {
    background: var(--wash);
  }

  .text {
    overflow-wrap: anywhere;
  }
</style>
