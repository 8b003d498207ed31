<!-- Says on every screen that the app is listening to the network, and leads to the room. -->
<script lang="ts">
  import RadioTower from '@lucide/svelte/icons/radio-tower';
  import { t } from '../../../base/messages';
  import { room } from '../../../base/room.svelte';
  import { go } from '../../../base/router.svelte';
  import type * as Display from './display.svelte';

  /** A `locked` machine has no room, and may not ask. */
  let { locked }: { locked: boolean } = $props();
  const view = $derived(locked ? null : room.view);

  $effect(() => (locked ? undefined : room.watch()));
  $effect(() => void document.documentElement.classList.toggle('room-open', view !== null));

  // It reads the browser's storage, which would hold up the app's start.
  let display = $state.raw<typeof Display>();
  $effect(() => void (view && import('./display.svelte').then((loaded) => (display = loaded))));
  $effect(() => void (view && display?.meet(view)));
</script>

{#if view}
  {const moved = $derived(display?.hasMoved(view))}
  <aside aria-label={t('room.title')}>
    <button class={{ moved }} onclick={() => go({ screen: 'room' })}>
      <RadioTower />
      <strong>{t('room.isOpen')}</strong>
      <span>
        {[
          moved && t('room.moved'),
          view.match ? t('pair.title') : t('room.teams', { count: view.teams.length }),
          view.controls.doorClosed && t('device.doorClosed'),
          view.controls.paused && t('room.paused'),
        ]
          .filter(Boolean)
          .join(' · ')}
      </span>
    </button>
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    inset: auto 0 var(--height);
    height: var(--sign);
  }

  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.7rem;
    width: 100%;
    height: 100%;
    border-bottom: 1px solid transparent;
    outline-color: currentcolor;
    outline-offset: -0.25rem;
    background: #27455f;
    color: #fff;
    white-space: nowrap;
  }

  button:hover strong {
    text-decoration: underline;
  }

  .moved {
    background: #a63a17;
  }
</style>
