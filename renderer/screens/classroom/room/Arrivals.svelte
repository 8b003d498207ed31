<!-- How many have answered, and nothing of what they said. -->
<script lang="ts">
  import { t } from '../../../base/messages';

  let { answered, students }: { answered: number; students: number } = $props();
</script>

<p role="status">{t('room.answered', { answered, students })}</p>
<div aria-hidden="true" style:--dot="{Math.min(2, Math.sqrt(170 / Math.max(1, students)))}em">
  {#each { length: students }, index (index)}<i class={{ in: index < answered }}></i>{/each}
</div>

<style>
  p {
    margin-bottom: 0.6em;
    font: 2em / 1.2 var(--serif);
    text-align: center;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(var(--dot) / 4);
  }

  i {
    width: var(--dot);
    height: var(--dot);
    border: 0.08em solid var(--edge);
    border-radius: 50%;
    forced-color-adjust: none;
  }

  .in {
    border-color: transparent;
    background: var(--ink);
  }
</style>
