<script lang="ts">
  import { onMount } from 'svelte';
  import type { Scenario } from '../../../../engine/citizens/scenario';
  import type { Gathering } from '../../../../engine/exhibit/gathering';
  import type { WallView } from '../../../../engine/exhibit/wall-view';
  import { isLife } from '../../../../engine/games/lives';
  import { call, listen } from '../../../base/api';
  import { markLanguage } from '../../../base/messages';
  import { reducedMotion } from '../../../base/settings.svelte';
  import { offeredScenarios, offeredSetups } from '../offer';
  import Gathered from './Gathered.svelte';
  import Ground from './Ground.svelte';
  import Life from './Life.svelte';
  import Poster from './Poster.svelte';
  import Resting from './Resting.svelte';

  /** Milliseconds. So that a wall left on overnight begins the new day empty. */
  const LOOK_AGAIN = 60_000;

  let view = $state.raw<WallView | null>();
  let today = $state.raw<Gathering & { offered: Scenario[] }>();
  const [first] = $derived(offeredSetups());
  const status = $derived(view?.status);

  $effect.pre(() => {
    markLanguage();
    document.documentElement.classList.toggle('reduced-motion', reducedMotion());
  });

  $effect(() => listen('wall', (news) => (view = news)));

  $effect(() => {
    const offered = offeredScenarios();
    const gather = async (): Promise<void> => {
      today = { offered, ...(await call('wall.today', offered)) };
    };
    void gather();
    if (status === 'playing') return;
    const timer = setInterval(gather, LOOK_AGAIN);
    return () => clearInterval(timer);
  });

  onMount(async () => {
    const present = await call('wall.view');
    if (view === undefined) view = present;
  });

  const block = (event: Event): void => event.preventDefault();
</script>

<svelte:window ondragover={block} ondrop={block} oncontextmenu={block} />

<Ground>
  {#if view}<Life {view} />{:else if !isLife(first)}<Poster
      setup={first}
    />{:else if view === null}<Resting />{/if}
  {#snippet below()}{#if isLife(first) && today && today.starts.length + today.others.length > 0}<Gathered
        {...today}
      />{/if}{/snippet}
</Ground>
