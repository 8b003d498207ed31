<script lang="ts">
  import { LIMITS, type Scenario } from '../../../../engine/citizens/scenario';
  import { t } from '../../../base/messages';
  import { phaseSentence } from '../phases';
  import Stepper from '../../../ui/widgets/Stepper.svelte';
  import BirthBoard from '../BirthBoard.svelte';

  /** Without `onrounds` the length of the life is fixed. */
  let { scenario, onrounds }: { scenario: Scenario; onrounds?: (rounds: number) => void } =
    $props();
</script>

<div class="birth">
  <div class="picture"><BirthBoard {scenario} /></div>
  <p class="clamped">{phaseSentence({ kind: 'birth', round: 1 }, scenario)}</p>
  {#if onrounds}
    <Stepper
      label={t('editor.rounds')}
      min={1}
      max={LIMITS.rounds}
      bind:value={() => scenario.rounds, onrounds}
    />
  {/if}
</div>

<style>
  .birth {
    display: flex;
    align-items: center;
    gap: 1rem;
    padding: 0.2rem 0.8rem 0.4rem;
  }

  .picture {
    flex: 0 0 5.5rem;
  }

  p {
    --lines: 3;
    flex: 1;
    font: 1.1rem / 1.3 var(--serif);
  }

  @container screen (width < 40rem) {
    p {
      --lines: 5;
      font-size: 0.95rem;
    }
  }
</style>
