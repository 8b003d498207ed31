<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { t } from '../messages';
  import Button from '../widgets/Button.svelte';
  import { currentNotice, notify } from './notices.svelte';

  const notice = $derived(currentNotice());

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
    padding: 0.5rem 0.5rem 0.5rem 1.2rem;
    border-left: 0.4rem solid var(--entropy);
    box-shadow: var(--shadow);
    transform: translateX(-50%);
    animation: arrive 0.2s;
  }

  .failed {
    border-left-color: var(--xin);
  }

  p {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
