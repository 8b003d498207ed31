<script lang="ts">
  import { dateTime, t } from '../../../base/messages';
  import { pairing, playedHow, sessionTitle } from '../../../table/names';
  import type { Recording } from './replay.svelte';
  import { recordingResult } from './wording';

  let { recording }: { recording: Recording } = $props();
  const { head } = $derived(recording);
  const details = $derived([
    pairing(head),
    head.id ? dateTime(head.startedAt) : t('review.simulated'),
    ...(head.branchedFrom ? [t('review.branch')] : []),
    ...playedHow(head),
  ]);
</script>

<header>
  <p class="eyebrow clamped">{sessionTitle(head)}</p>
  <h2>{recordingResult(recording)}</h2>
  <p class="quiet">{details.join(' · ')}</p>
</header>
