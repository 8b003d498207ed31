<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { KINDS } from '../../engine/chess/pieces';
  import { LIMITS, type Grant } from '../../engine/citizens/scenario';
  import Piece from '../board/Piece.svelte';
  import { t } from '../messages';
  import Button from '../widgets/Button.svelte';
  import Field from '../widgets/Field.svelte';
  import Stepper from '../widgets/Stepper.svelte';

  let { grant = $bindable(), onremove }: { grant: Grant; onremove: () => void } = $props();
</script>

<div class="card stack" role="group" aria-label={grant.label}>
  <div class="row">
    <div class="name">
      <Field
        label={t('editor.label')}
        error={grant.label.trim() ? undefined : t('editor.required')}
      >
        <input maxlength={LIMITS.label} bind:value={grant.label} />
      </Field>
    </div>
    <Stepper label={t('editor.inRound')} min={1} max={LIMITS.rounds} bind:value={grant.round} />
    <Stepper
      label={t('editor.every')}
      min={0}
      max={LIMITS.rounds}
      bind:value={() => grant.every ?? 0, (every) => (grant.every = every || undefined)}
    />
    <Button kind="quiet" iconOnly icon={Trash} label={t('editor.removeGrant')} onclick={onremove} />
  </div>
  <div class="row">
    {#each KINDS as role (role)}
      <Stepper
        label={t(`piece.${role}`)}
        min={0}
        max={LIMITS.pieces}
        bind:value={() => grant.pieces[role] ?? 0, (count) => (grant.pieces[role] = count)}
      >
        <span class="piece"><Piece {role} /></span>
      </Stepper>
    {/each}
  </div>
</div>

<style>
  .card {
    padding: 0.9rem;
  }

  .row {
    align-items: end;
    justify-content: space-between;
    gap: 0.4rem;
  }

  .name {
    flex: 1 1 10rem;
  }

  .piece {
    display: grid;
    justify-content: center;
    font-size: 2rem;
  }
</style>
