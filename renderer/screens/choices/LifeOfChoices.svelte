<!--
  A life of choices, from birth to the real lives, wherever its session stands. It fills the screen.

  id      A session of a scenario with offers, in which a person is Xin and the computer Entropy.
  onward  The last page's big button, `{ label, run }`. Finish skips to it. Without one, both lead home.
  until   The last page: 'life' (no ending), 'ranges', 'replay' or 'real'. By default that, and in an exhibit the question.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../base/messages';
  import { mode } from '../../base/settings.svelte';
  import { watched } from '../../table/table.svelte';
  import LastQuestion from '../exhibit/question/LastQuestion.svelte';
  import { Itinerary } from '../exhibit/visit/itinerary';
  import OnStage from '../exhibit/visit/OnStage.svelte';
  import Ending from './Ending.svelte';
  import { SCENES } from './scenes';

  interface Props {
    id: string;
    onward?: { label: string; run: () => void };
    until?: 'life' | 'ranges' | 'replay' | 'real' | 'question';
  }

  let { id, onward, until = mode.exhibit ? 'question' : 'real' }: Props = $props();

  const itinerary = untrack(() => {
    const scenes = SCENES.slice(0, SCENES.findIndex(({ name }) => name === until) + 1);
    return watched(new Itinerary(scenes, id, sessionStorage));
  });
  const { scene, upcoming } = $derived(itinerary);
  const next = $derived(
    upcoming ? { label: t(upcoming.wayIn ?? 'visit.go.on'), run: () => itinerary.next() } : onward,
  );
</script>

{#if 'page' in scene}
  {#if scene.page === 'question'}
    <LastQuestion {next} />
  {:else}
    <Ending {id} page={scene.page} {next} back={() => itinerary.back()} finish={onward?.run} />
  {/if}
{:else}
  <OnStage {id} {scene} {itinerary} {onward} />
{/if}
