<script lang="ts">
  import type { Side } from '../../../engine/chess/pieces';
  import { defaultLevel, NAME_LENGTH, type SessionPlayer } from '../../../engine/games/session';
  import { t } from '../../base/messages';
  import Choice from '../../ui/widgets/Choice.svelte';
  import Field from '../../ui/widgets/Field.svelte';
  import LevelField from '../../ui/widgets/LevelField.svelte';

  let {
    side,
    title,
    atBoard,
    player = $bindable(),
  }: { side: Side; title: string; atBoard: boolean; player: SessionPlayer } = $props();

  /** Who sat here before the last change of mind. */
  let former: SessionPlayer | undefined;

  function seat(computer: boolean): void {
    const fresh = computer ? { name: '', level: defaultLevel(side) } : { name: '' };
    [player, former] = [former ?? fresh, $state.snapshot(player)];
  }
</script>

<div class="stack">
  <h2 class={side}>{title}</h2>
  {#if !atBoard}<Choice
      label={t('new.playedBy', { side: title })}
      hideLabel
      bind:value={() => player.level !== undefined, seat}
      options={[
        { value: false, label: t('person') },
        { value: true, label: t('computer') },
      ]}
    />{/if}
  {#if player.level && !atBoard}
    <LevelField label={t('new.level', { side: title })} bind:value={player.level} />
  {:else}
    <Field label={t('new.name', { side: title })}>
      <input maxlength={NAME_LENGTH} bind:value={player.name} />
    </Field>
  {/if}
</div>

<style>
  .white {
    color: var(--xin);
  }

  .black {
    color: var(--entropy);
  }
</style>
