<script lang="ts">
  import Pointer from '@lucide/svelte/icons/pointer';
  import { onMount } from 'svelte';
  import type { Setup } from '../../engine/games';
  import { call } from '../app/api';
  import DisplayButton from '../app/DisplayButton.svelte';
  import { takeFocus } from '../app/focus';
  import LanguageChoice from '../app/LanguageChoice.svelte';
  import { go } from '../app/router.svelte';
  import { settings, stillness } from '../app/settings.svelte';
  import { t } from '../messages';
  import type { Recording } from '../review/replay.svelte';
  import Button from '../widgets/Button.svelte';
  import AttractLife from './AttractLife.svelte';
  import { comparedScenarios, offeredSetups, prepareOdds } from './offer';
  import { playAsVisitor } from './visit';

  /** Milliseconds: for a move, for the two starts, and for the two results. */
  const PACE = { step: 160, opening: 3500, ending: 7000, retry: 5000 };
  /** However long the lives, they are shown in about this many steps. */
  const STEPS = 260;

  const [first] = $derived(offeredSetups());
  const lives = $derived(first.game === 'citizens');
  const shown = $derived(
    lives
      ? comparedScenarios()
          .slice(0, 2)
          .map((scenario): Setup => ({ game: 'citizens', scenario }))
      : [
          first,
          { game: 'bartleby', options: { chance: 'coin', strikeInPlace: true } } satisfies Setup,
        ],
  );
  const words = $derived({
    title:
      settings.exhibit.title[settings.language] ||
      t(lives ? 'attract.title' : 'bartleby.preferNot'),
    introduction:
      settings.exhibit.introduction[settings.language] ||
      t(lives ? 'attract.introduction' : 'home.bartleby.pitch'),
  });

  let recordings = $state.raw<Recording[]>([]);
  let step = $state(0);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let gone = false;

  function after(time: number, run: () => void): void {
    if (!gone) timer = setTimeout(run, time);
  }

  async function load(): Promise<void> {
    try {
      recordings = await call('exhibit.attract', { setups: shown, played: false });
      step = 0;
      after(PACE.opening, play);
    } catch {
      after(PACE.retry, load);
    }
  }

  async function play(): Promise<void> {
    try {
      recordings = await call('exhibit.attract', { setups: shown, played: true });
      advance();
      if (lives) prepareOdds();
    } catch {
      after(PACE.retry, load);
    }
  }

  function advance(): void {
    const longest = Math.max(...recordings.map(({ frames }) => frames.length));
    // Under reduced motion only the two starts and the two ends are shown.
    step += stillness() ? longest : Math.ceil(longest / STEPS);
    if (step < longest) after(lives ? PACE.step : PACE.step * 4, advance);
    else after(PACE.ending, load);
  }

  /** A touch anywhere starts a visit: with the life that was touched, if that is on offer. */
  function touch({ target }: MouseEvent): void {
    if (!(target instanceof Element) || target.closest('.options')) return;
    const touched = shown[Number(target.closest<HTMLElement>('[data-life]')?.dataset.life)];
    void playAsVisitor(
      offeredSetups().find((setup) => JSON.stringify(setup) === JSON.stringify(touched)) ?? first,
    );
  }

  onMount(() => {
    void load();
    return () => {
      gone = true;
      clearTimeout(timer);
    };
  });
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the large button's click arrives here too) -->
<main onclick={touch}>
  <header>
    <h1 tabindex="-1" {@attach takeFocus}>{words.title}</h1>
    <p class="lead">{words.introduction}</p>
  </header>
  <div class="lives">
    {#each recordings as recording, index (index)}
      <div data-life={index} style:--colour={index ? 'var(--entropy)' : 'var(--xin)'}>
        <AttractLife {recording} {step} />
      </div>
    {/each}
  </div>
  <footer>
    <div class="options row"><LanguageChoice /></div>
    <div class="begin">
      <Button
        kind="primary"
        icon={Pointer}
        label={t(lives ? 'attract.begin' : 'attract.beginGame')}
      />
    </div>
    <div class="options row">
      <Button label={t('menu.title')} onclick={() => go({ screen: 'menu' })} />
      <DisplayButton kind="plain" />
    </div>
  </footer>
</main>

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 1rem;
    height: 100%;
  }

  header {
    padding: 1.4rem 2rem 0;
    text-align: center;
  }

  h1 {
    font-size: min(4rem, 5.6cqw);
    font-style: italic;
    font-weight: 440;
  }

  .lives {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 38rem));
    justify-content: center;
    gap: 2rem;
    padding: 0 1.5rem;
  }

  .lives > div {
    display: grid;
    container-type: size;
  }

  footer {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: 0.8rem;
    padding: 0.7rem 1.2rem;
    border-top: 1px solid var(--line);
    background: var(--wash);
  }

  .options {
    gap: 0.3rem;
  }

  .options:last-child {
    justify-content: end;
  }

  .begin > :global(button) {
    padding: 0.9rem 2rem;
    background: var(--xin);
    font-size: 1.5rem;
  }

  @container screen (orientation: portrait) {
    header {
      padding-top: 2.5rem;
    }

    h1 {
      margin-bottom: 0.5rem;
      font-size: 4.2rem;
    }

    .lives {
      grid-template: repeat(2, minmax(0, 1fr)) / minmax(0, 1fr);
      gap: 0.6rem;
    }

    footer {
      grid-template-columns: auto auto;
    }

    .begin {
      display: grid;
      grid-area: 1 / 1 / 2 / -1;
    }
  }
</style>
