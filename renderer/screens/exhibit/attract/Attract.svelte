<script lang="ts">
  import Pointer from '@lucide/svelte/icons/pointer';
  import { onMount } from 'svelte';
  import { on } from 'svelte/events';
  import { isLife } from '../../../../engine/games/lives';
  import { call } from '../../../base/api';
  import { takeFocus, takeFocusSoon } from '../../../base/focus';
  import { t } from '../../../base/messages';
  import { go } from '../../../base/router.svelte';
  import { settings, reducedMotion, speech } from '../../../base/settings.svelte';
  import { presenterOf } from '../../../table/presenter';
  import Credits from '../../../ui/museum/Credits.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import DisplayButton from '../../../ui/widgets/DisplayButton.svelte';
  import LanguageChoice from '../../../ui/widgets/LanguageChoice.svelte';
  import type { Recording } from '../../history/review/replay.svelte';
  import AttractLife from './AttractLife.svelte';
  import { beginChoices, offeredSetups, playAsVisitor, postedSetups } from '../offer';

  /** A preview gives the opening picture, and nothing is played. */
  let { still }: { still?: Recording[] } = $props();

  /** Characters that are set at full size. More are set smaller, to take the same room. */
  const ROOM = { title: 44, introduction: 110 };
  /** Milliseconds: for a move, for the two starts, and for the two results. */
  const PACE = { step: 160, opening: 3500, ending: 7000, retry: 5000 };
  /** Milliseconds without a key or a touch, after which the focus returns to the large button. */
  const REFOCUS = 20_000;
  /** However long the lives, they are shown in about this many steps. */
  const STEPS = 260;

  const [first] = $derived(offeredSetups());
  const lives = $derived(isLife(first));
  const poster = $derived(presenterOf(first).poster());
  const shown = $derived(postedSetups());
  const words = $derived({
    title: settings.exhibit.title[settings.language] || poster.title,
    introduction: settings.exhibit.introduction[settings.language] || poster.introduction,
  });

  function sizeOf(part: keyof typeof ROOM): number {
    // Chinese characters are twice as wide.
    const { length } = words[part].replace(/\p{Script=Han}/gu, '  ');
    return Math.min(1, Math.sqrt(ROOM[part] / length));
  }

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
    } catch {
      after(PACE.retry, load);
    }
  }

  function advance(): void {
    const longest = Math.max(...recordings.map(({ frames }) => frames.length));
    // Under reduced motion only the two starts and the two ends are shown.
    step += reducedMotion() ? longest : Math.ceil(longest / STEPS);
    if (step < longest) after(lives ? PACE.step : PACE.step * 4, advance);
    else after(PACE.ending, load);
  }

  /** A touch anywhere starts a visit: with the life that was touched, if that is on offer. */
  function touch({ target }: MouseEvent): void {
    if (!(target instanceof Element) || target.closest('.options')) return;
    if (settings.exhibit.opensWithChoices) return beginChoices();
    const touched = shown[Number(target.closest<HTMLElement>('[data-life]')?.dataset.life)];
    void playAsVisitor(
      offeredSetups().find((setup) => JSON.stringify(setup) === JSON.stringify(touched)) ?? first,
    );
  }

  /** Wherever the last passer-by left the focus, one arcade button must still begin a visit. */
  function holdFocus(button: HTMLElement): () => void {
    let waiting: ReturnType<typeof setTimeout>;
    const wait = (): void => {
      clearTimeout(waiting);
      waiting = setTimeout(() => takeFocus(button), REFOCUS);
    };
    const stops = ['focusin', 'keydown', 'pointerdown'].map((type) => on(window, type, wait));
    takeFocusSoon(button);
    return () => {
      clearTimeout(waiting);
      for (const stop of stops) stop();
    };
  }

  onMount(() => {
    if (!still) void load();
    return () => {
      gone = true;
      clearTimeout(timer);
    };
  });
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the large button's click arrives here too) -->
<main onclick={touch}>
  <header>
    <Credits />
    <h1 style:--size={sizeOf('title')}>{words.title}</h1>
    <p class="lead" id="introduction" style:--size={sizeOf('introduction')}>{words.introduction}</p>
  </header>
  <div class="lives">
    {#each still ?? recordings as recording, index (index)}
      <div data-life={index}>
        <AttractLife {recording} {step} />
      </div>
    {/each}
  </div>
  <footer>
    <div class="options row"><LanguageChoice room={3} /></div>
    <div class="begin">
      <Button
        kind="primary"
        icon={Pointer}
        label={speech.on ? t('speech.begin') : poster.begin}
        aria-describedby="introduction"
        {@attach holdFocus}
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
    gap: 0.8rem;
    height: 100%;
  }

  header {
    padding: 1rem 2rem 0;
    text-align: center;
  }

  header > :global(.credits) {
    margin-bottom: 0.3rem;
    text-align: start;
  }

  h1 {
    font-size: calc(var(--size) * min(4rem, 5.6cqw));
    font-style: italic;
    font-weight: 440;
  }

  .lead {
    font-size: calc(var(--size) * min(1.9rem, 3.6cqw));
    line-height: 1.2;
    text-wrap: balance;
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
      font-size: calc(var(--size) * 4.2rem);
    }

    header > :global(.credits) {
      margin-block: -1.2rem 1rem;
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
