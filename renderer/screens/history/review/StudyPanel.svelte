<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { GameEvent } from '../../../../engine/core/events';
  import { sharedLength } from '../../../../engine/records/histories';
  import { momentAt, momentsOf } from '../../../../engine/records/study';
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { actionText } from '../../../table/move-log';
  import { presenterOf } from '../../../table/presenter';
  import Button from '../../../ui/widgets/Button.svelte';
  import Dialog from '../../../ui/widgets/Dialog.svelte';
  import CommentField from './CommentField.svelte';
  import type { Notebook } from './notebook.svelte';
  import type { Replay } from './replay.svelte';
  import { lineWords } from './wording';

  let { replay, notebook }: { replay: Replay; notebook: Notebook } = $props();

  const { recording, source } = $derived(replay);
  const { frames } = $derived(recording);
  const { words, stageOf } = $derived(presenterOf(recording.story).review);
  const place = (index: number): string => `${words().stage} ${stageOf(frames[index])}`;

  const remarked = $derived(
    frames.flatMap((frame, index) => {
      const moment = momentAt(replay.moments, frame);
      const comment = notebook.read('comment', moment);
      return comment || notebook.read('arrows', moment) ? { index, comment } : [];
    }),
  );
  let deleting = $state.raw<GameEvent[]>();

  interface Described {
    place: string;
    moves: string;
    /** Of its own positions. */
    moments: string[];
  }

  async function describe(events: GameEvent[]): Promise<Described> {
    const at = Math.min(sharedLength(recording.events, events), events.length - 1);
    const index = frames.findLastIndex((frame) => frame.at === at);
    const line = await call('review.try', { source, at, events: events.slice(at) });
    const moves = lineWords([frames[index], ...line.frames]).map(({ text }) => text);
    const all = momentsOf([...events.slice(0, at), ...line.events]);
    const moments = line.frames.map((frame) => momentAt(all, frame));
    return { place: place(index), moves: moves.join(' '), moments };
  }
</script>

<CommentField {replay} />
{#if notebook.variations.length > 0}
  <h3 class="eyebrow">{t('study.variations')}</h3>
  <ul>
    {#each notebook.variations as events (events)}
      <li>
        <button class="entry" onclick={() => replay.openVariation(events)}>
          {#await describe(events) then { place, moves, moments }}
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
          <span><span class="eyebrow">{place(index)}</span> {actionText(frames, index)}</span>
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
