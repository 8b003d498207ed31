<!-- A friend's way to a side of the room's game, and back to it. -->
<script lang="ts">
  import { SIDES, type Side } from '../../engine/chess/pieces';
  import { NAME_LENGTH } from '../../engine/games/session';
  import { call } from '../base/api';
  import { t } from '../base/messages';
  import { pairNews } from '../base/pair.svelte';
  import { go } from '../base/router.svelte';
  import { playerName, sessionTitle, sideName } from '../table/names';
  import Piece from '../ui/board/Piece.svelte';
  import Button from '../ui/widgets/Button.svelte';
  import DisplayButton from '../ui/widgets/DisplayButton.svelte';
  import Field from '../ui/widgets/Field.svelte';
  import Page from '../ui/widgets/Page.svelte';

  const { match, pair } = $derived(pairNews());
  const free = $derived(SIDES.filter((side) => match?.connections[side] !== 'connected'));
  let name = $state('');

  async function sit(side: Side, id: string): Promise<void> {
    await call('pair.sit', { side, name });
    go({ screen: 'play', id });
  }
</script>

<Page title={t('pair.title')} lead={match ? sessionTitle(match) : undefined}>
  <div class="card stack">
    {#if pair?.game}
      {const { id } = $derived(pair.game)}
      <p>{t('pair.kept')}</p>
      <Button
        kind="primary"
        label={t('puzzle.backToGame')}
        onclick={() => go({ screen: 'play', id })}
      />
    {:else if match}
      {#if free.some((side) => !match.players[side].name)}
        <Field label={t('pair.nickname')}>
          <input autocomplete="off" maxlength={NAME_LENGTH} bind:value={name} />
        </Field>
      {/if}
      {#each SIDES as side (side)}
        {const player = $derived(match.players[side].name)}
        <div class="side">
          <span class="king"><Piece role="king" {side} /></span>
          {#if free.includes(side)}
            <Button
              kind="primary"
              label={t('pair.playAs', { name: playerName(match, side) })}
              disabled={!player && !name.trim()}
              onclick={() => sit(side, match.id)}
            />
          {:else}
            <p>{t('pair.plays', { name: playerName(match, side), side: sideName(match, side) })}</p>
          {/if}
        </div>
      {/each}
    {/if}
  </div>
  {#snippet exit()}<Button label={t('pair.leave')} onclick={() => call('pair.leave')} />{/snippet}
  {#snippet actions()}<DisplayButton kind="plain" />{/snippet}
</Page>

<style>
  .card {
    width: min(100%, 30rem);
    margin-inline: auto;
  }

  .side {
    display: grid;
    grid-template-columns: 3rem minmax(0, 1fr);
    align-items: center;
    gap: 0.6rem;
    overflow-wrap: anywhere;
  }

  .king {
    font-size: 3rem;
    line-height: 1;
  }
</style>
