<script lang="ts">
  import CircleStop from '@lucide/svelte/icons/circle-stop';
  import X from '@lucide/svelte/icons/x';
  import { call } from '../../base/api';
  import { t } from '../../base/messages';
  import { currentRoute } from '../../base/router.svelte';
  import Button from '../widgets/Button.svelte';
  import Progress from '../widgets/Progress.svelte';
  import { currentJobs, followJobs } from './jobs.svelte';
  import { accountOf } from './wording';

  /** `onbusy` is called again and again while something runs. */
  let { onbusy }: { onbusy: () => void } = $props();

  let height = $state(0);

  // Screens make this much room, so that the tray covers nothing.
  $effect(() => {
    document.documentElement.style.setProperty(
      '--tray',
      `${currentJobs().length > 0 ? height : 0}px`,
    );
  });

  // Afresh on each screen, since an exhibit passes between staff and visitors with a change of screen.
  $effect(() => {
    currentRoute();
    return followJobs();
  });

  $effect(() => {
    if (currentJobs().some((job) => !job.end)) onbusy();
  });
</script>

<section aria-label={t('jobs.title')} aria-live="polite" bind:offsetHeight={height}>
  {#each currentJobs() as job (job.id)}
    {const { title, lines = [], failures = [] } = $derived(accountOf(job))}
    <div class={['job card', { flawed: job.flawed, running: !job.end }]}>
      <div class="words">
        <strong>{title}</strong>
        {#if !job.end}<Progress label={title} share={job.share} />{/if}
        {#each lines as line, index (index)}<p>{line}</p>{/each}
        {#if failures.length > 0}
          <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
          <ul tabindex="0">
            {#each failures as { file, cause }, index (index)}
              <li><strong dir="ltr">{file}</strong><br />{cause}</li>
            {/each}
          </ul>
        {/if}
      </div>
      {#if job.end || job.stoppable}
        <Button
          kind="quiet"
          iconOnly
          icon={job.end ? X : CircleStop}
          label={t(job.end ? 'close' : 'jobs.stop')}
          onclick={() => call(job.end ? 'jobs.dismiss' : 'jobs.stop', job.id)}
        />
      {/if}
    </div>
  {/each}
</section>

<style>
  /* Beside a board the corner is never spare, so the tray takes room from the list of moves. */
  :global(.side > .moves, .pane > .fill) {
    anchor-name: --jobs;
  }

  :global(.side > .moves) {
    padding-top: var(--tray);
  }

  section {
    position: fixed;
    top: anchor(--jobs top, 0);
    inset-inline-end: anchor(--jobs end, 0);
    z-index: 45;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: end;
    gap: 0.4rem;
    max-width: min(32rem, anchor-size(--jobs width, 100%));
    max-height: calc(anchor-size(--jobs height, 100%) * 0.6);
    padding: 0.6rem;
    overflow-y: auto;
    pointer-events: none;
  }

  .job {
    display: flex;
    align-items: start;
    gap: 0.4rem;
    max-width: 100%;
    padding-block: 0.2rem;
    padding-inline: 0.9rem 0.2rem;
    border-inline-start: 0.4rem solid var(--entropy);
    box-shadow: 0 0.2rem 0.6rem #211c1830;
    animation: arrive 0.2s;
    pointer-events: auto;
  }

  .flawed {
    border-inline-start-color: var(--xin);
  }

  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-self: center;
    gap: 0.3rem;
    padding-block: 0.45rem 0.55rem;
    padding-inline: 0 0.6rem;
    overflow-wrap: anywhere;
  }

  .running {
    font-size: 0.9rem;
  }

  ul {
    max-height: 14rem;
    overflow-y: auto;
    font-size: 0.85rem;
  }

  li {
    padding: 0.35rem 0;
    border-top: 1px solid var(--line);
  }
</style>
