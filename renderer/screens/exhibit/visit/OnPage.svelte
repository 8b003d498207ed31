<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { canHaveTwin } from '../../../../engine/citizens/account/twin';
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { go, orGoHome } from '../../../base/router.svelte';
  import { reach } from '../../../base/visit';
  import { keepFindings, type ClosingFindings } from '../closing/findings.svelte';
  import { twinEnding } from '../closing/twin-ending';
  import type { Itinerary } from './itinerary';
  import type { PageScene, Scene } from './scene';

  interface Props {
    id: string;
    scene: PageScene;
    itinerary: Itinerary<Scene>;
  }

  let { id, scene, itinerary }: Props = $props();

  const findings = keepFindings(untrack(() => id));
  const note = (found: Partial<ClosingFindings>): void => void Object.assign(findings, found);
  const opening = orGoHome(untrack(() => call('exhibit.closing', id)));
  const { chapter, Page } = $derived(scene);
  const { upcoming } = $derived(itinerary);
  const next = $derived(
    upcoming && { label: t(upcoming.wayIn ?? 'visit.go.on'), run: () => itinerary.next() },
  );

  /** Behind the first page lies the life itself, at the full table. */
  function back(): void {
    if (itinerary.previous && 'Page' in itinerary.previous) itinerary.back();
    else go({ screen: 'play', id });
  }

  onMount(() => {
    const left = new AbortController();
    void opening.then(async ({ story }) => {
      if (findings.twin || story.status === 'playing' || !canHaveTwin(story.scenario)) return;
      // Leaving takes the twin out of the visitor's reach, which is no failure.
      const twin = await twinEnding(id, left.signal).catch((failure: unknown) => {
        if (!left.signal.aborted) throw failure;
        return undefined;
      });
      note({ twin });
    });
    return () => left.abort();
  });

  $effect(() => {
    const reached = chapter;
    untrack(() => reach(reached));
  });
</script>

{#await opening then life}
  {#key scene}<Page name={scene.name} {id} {...life} {findings} {note} {next} {back} />{/key}
{/await}
