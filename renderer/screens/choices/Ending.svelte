<script lang="ts">
  import { onMount } from 'svelte';
  import { isLife } from '../../../engine/games/lives';
  import { call } from '../../base/api';
  import { t } from '../../base/messages';
  import { orGoHome } from '../../base/router.svelte';
  import { reach } from '../../base/visit';
  import Frame from '../exhibit/closing/Frame.svelte';
  import RealPage from '../exhibit/closing/RealPage.svelte';
  import RangeBars from './RangeBars.svelte';
  import { followRanges } from './ranges.svelte';
  import Replay from './Replay.svelte';
  import { rangesLead, shareOf, startName } from './script';

  interface Props {
    id: string;
    page: 'ranges' | 'replay' | 'real';
    next?: { label: string; run: () => void };
    back: () => void;
    finish?: () => void;
  }

  let { id, page, next, back, finish }: Props = $props();

  const followed = followRanges(() => id);
  const { ranges } = $derived(followed);
  const model = $derived(
    (ranges?.settled ? ranges.starts : []).map(({ start, own }) => ({
      label: startName(start),
      wins: 100 * shareOf(own),
    })),
  );

  onMount(() => reach('why'));
</script>

{#if page === 'ranges'}
  <Frame title={t('ranges.title')} lead={rangesLead(ranges)} {next} {back} {finish}>
    {#await orGoHome(call('play.open', id)) then { story }}
      {#if ranges && isLife(story)}<RangeBars {ranges} scenario={story.scenario} />{/if}
    {/await}
  </Frame>
{:else if page === 'replay'}
  {#await orGoHome(call('play.open', id)) then { story }}
    {#if isLife(story)}<Replay {id} {story} {next} {back} {finish} />{/if}
  {/await}
{:else}
  <RealPage {model} {next} {back} />
{/if}
