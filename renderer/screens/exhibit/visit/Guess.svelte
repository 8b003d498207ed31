<script lang="ts">
  import { t } from '../../../base/messages';
  import { scan } from '../../../ui/input/scan.svelte';
  import Dots from '../../../ui/odds/Dots.svelte';
  import type { BesideProps } from './scene';

  let { notes, note }: BesideProps = $props();

  /** There is none until the visitor chooses one. */
  const { guess } = $derived(notes);

  const CHOICES = Array.from({ length: 11 }, (_, tens) => tens * 10);

  /** The way on takes the focus back from nowhere. */
  function choose(choice: number, button: HTMLElement): void {
    note({ guess: choice });
    button.blur();
  }
</script>

<div class="guess">
  <div class="hundred">
    <div class="dots"><Dots count={guess ?? 0} /></div>
    <p role="status">
      <span aria-hidden={guess === undefined}>{guess ?? '?'}</span>
    </p>
  </div>
  <div class="choices" role="group" aria-label={t('visit.guess')} data-rapid {@attach scan}>
    {#each CHOICES as choice (choice)}
      <button
        aria-pressed={choice === guess}
        onclick={({ currentTarget }) => choose(choice, currentTarget)}
      >
        {choice}
      </button>
    {/each}
  </div>
</div>

<style>
  .guess {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    gap: 0.8rem;
    height: 100%;
  }

  .hundred {
    display: flex;
    align-items: center;
    gap: 1.2rem;
    container-type: size;
  }

  button:focus-visible {
    outline-width: 0.3rem;
    outline-offset: 0;
  }

  .dots {
    flex: none;
    width: min(100cqh, 52cqw);
  }

  p {
    color: var(--xin);
    font: 560 min(2.6rem, 7cqw) / 1.1 var(--serif);
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 0.4rem;
  }

  button {
    min-height: max(var(--target), 3.2rem);
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--card);
    font-size: 1.3rem;
    font-weight: 650;
  }

  [aria-pressed='true'] {
    background: var(--xin);
    color: var(--card);
  }

  @container (width > 38rem) {
    .choices {
      grid-template-columns: repeat(11, 1fr);
    }
  }
</style>
