<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { t } from '../base/messages';
  import { currentNotice, notify } from '../base/notices.svelte';
  import Button from '../ui/widgets/Button.svelte';

  const SHOWN_FOR = 12_000;

  const notice = $derived(currentNotice());

  $effect(() => {
    if (!notice) return;
    const timer = setTimeout(() => notify(null), SHOWN_FOR);
    return () => clearTimeout(timer);
  });

  function act(): void {
    const run = notice?.action?.run;
    notify(null);
    run?.();
  }
</script>

<div role="alert">
  {#if notice}
    <div class={['notice card', { failed: notice.failed }]}>
      <p>{notice.text}</p>
      {#if notice.action}<Button label={notice.action.label} onclick={act} />{/if}
      <Button label={t('close')} icon={X} kind="quiet" iconOnly onclick={() => notify(null)} />
    </div>
  {/if}
</div>

<style>
  .notice {
    position: fixed;
    bottom: 5rem;
    left: 50%;
    z-index: 50;
    display: flex;
    align-items: center;
    gap: 0.8rem;
    width: max-content;
    max-width: min(46rem, 92vw);
    padding-block: 0.5rem;
    padding-inline: 1.2rem 0.5rem;
    border-inline-start: 0.4rem solid var(--entropy);
    box-shadow: var(--shadow);
    transform: translateX(-50%);
    animation: arrive 0.2s;
  }

  /* The foot of Home is all buttons. */
  :global(body:has(main.home)) .notice {
    top: 2.7rem;
    bottom: auto;
  }

  .failed {
    border-inline-start-color: var(--xin);
  }

  p {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
