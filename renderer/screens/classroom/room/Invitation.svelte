<!-- How to join. It is sized in ems, for the teacher's page and for the wall. -->
<script lang="ts">
  import type { RoomView } from '../../../../engine/classroom/room';
  import { t } from '../../../base/messages';
  import QrCode from '../../../ui/widgets/QrCode.svelte';
  import { addressOf, shortAddress } from './display.svelte';
  import { spacedCode } from './wording';

  let { view }: { view: RoomView } = $props();
  const url = $derived(addressOf(view)?.url);
  const link = $derived(`${url}/#${view.code}`);
</script>

{#if url}
  <div class="invitation">
    <div class="qr"><QrCode text={link} label={t('room.qr')} /></div>
    <dl>
      <dt>{t('room.address')}</dt>
      <dd class="address"><bdi dir="ltr">{shortAddress(url)}</bdi></dd>
      <dt>{t('room.code')}</dt>
      <dd class="code"><bdi dir="ltr">{spacedCode(view.code)}</bdi></dd>
    </dl>
  </div>
{:else}
  <p role="status">{t('room.offline')}</p>
{/if}

<style>
  .invitation {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: var(--align, start);
    gap: 0.5em 1.2em;
  }

  .qr {
    width: var(--qr, 8.5em);
    overflow: hidden;
    border-radius: 0.3em;
  }

  dt {
    color: var(--ink-soft);
    font-size: 0.9em;
  }

  dd {
    font-weight: 700;
    line-height: 1.15;
    user-select: text;
  }

  .address {
    margin-bottom: 0.4em;
    font-size: 1.6em;
  }

  .code {
    font-size: 2.8em;
    white-space: nowrap;
  }

  p {
    color: var(--xin);
    font-weight: 700;
  }
</style>
