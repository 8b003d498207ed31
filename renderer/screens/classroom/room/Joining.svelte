<!-- The way in, and what to check when nobody finds it. -->
<script lang="ts">
  import LifeBuoy from '@lucide/svelte/icons/life-buoy';
  import type { RoomView } from '../../../../engine/classroom/room';
  import { leftToRight, t } from '../../../base/messages';
  import Button from '../../../ui/widgets/Button.svelte';
  import Dialog from '../../../ui/widgets/Dialog.svelte';
  import Select from '../../../ui/widgets/Select.svelte';
  import Checklist from './Checklist.svelte';
  import { addressOf, giveAddress, hasMoved, shortAddress } from './display.svelte';
  import Invitation from './Invitation.svelte';

  let { view }: { view: RoomView } = $props();
  let helping = $state(false);

  const options = $derived(
    view.addresses.map(({ url, adapter }) => ({
      value: url,
      label: leftToRight(`${shortAddress(url)} (${adapter})`),
    })),
  );
  const choose = (chosen?: string): void =>
    giveAddress(
      view,
      view.addresses.find(({ url }) => url === chosen),
    );
</script>

<section class="card stack" aria-label={t('room.join')}>
  <Invitation {view} />
  {#if hasMoved(view)}
    <p role="alert"><strong>{t('room.moved')}.</strong> {view.match ? '' : t('room.movedHint')}</p>
    <div class="row"><Button label={t('room.understood')} onclick={() => giveAddress(view)} /></div>
  {/if}
  <div class="row">
    {#if options.length > 1}
      <Select
        label={t('room.addresses')}
        {options}
        bind:value={() => addressOf(view)?.url, choose}
      />
    {/if}
    <Button kind="quiet" icon={LifeBuoy} label={t('room.help')} onclick={() => (helping = true)} />
  </div>
</section>

{#if helping}
  <Dialog title={t('room.help')} onclose={() => (helping = false)}><Checklist {view} /></Dialog>
{/if}

<style>
  section {
    padding: 1rem;
  }

  p {
    color: var(--xin);
  }

  .row {
    align-items: end;
  }
</style>
