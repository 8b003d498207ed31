<script lang="ts">
  import { t } from '../../../base/messages';
  import { moveExplained } from '../../../table/notation';
  import Button from '../../../ui/widgets/Button.svelte';
  import Select from '../../../ui/widgets/Select.svelte';
  import type { Trial } from './trial.svelte';

  let { trial }: { trial: Trial } = $props();

  // The list has the moves that no piece makes, such as a Bartleby's step.
  const options = $derived([
    { value: '', label: '…' },
    ...trial.legal.map((value) => ({ value, label: moveExplained(trial.frame.fen, value) })),
  ]);
  /** Played by the button, since an arrow key picks every move that it passes. */
  let picked = $derived(options[0].value);
  const move = $derived(trial.legal.includes(picked) ? picked : '');
</script>

<div>
  <Select
    label={t('review.trial.pick')}
    {options}
    bind:value={() => move, (value) => (picked = value)}
  />
  <Button label={t('study.play')} disabled={!move} onclick={() => trial.play(move)} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 0.4rem;
  }
</style>
