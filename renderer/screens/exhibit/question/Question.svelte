<!--
  Asks each question once. Both askings look alike, and neither shows any answer. The focus rests on
  the skip, so that someone who only presses Enter adds nothing to the count.
-->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Asking } from '../../../../engine/exhibit/questions';
  import { takeFocusSoon } from '../../../base/focus';
  import { t } from '../../../base/messages';
  import { settings } from '../../../base/settings.svelte';
  import { noteAnswer, noteVisit } from '../../../base/visit';
  import { scan } from '../../../ui/input/scan.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import DisplayButton from '../../../ui/widgets/DisplayButton.svelte';
  import Spoken from '../../../ui/widgets/Spoken.svelte';
  import { questionsToAsk, randomOrder } from './asking';

  let { when, ondone }: { when: Asking; ondone: () => void } = $props();

  let index = $state(0);
  const questions = $derived(questionsToAsk());
  // A change of language may take the museum's question away.
  const at = $derived(Math.min(index, questions.length - 1));
  const { text, choices } = $derived(questions[at].wordings[settings.language]);
  const count = $derived(choices.length);

  function moveOn(): void {
    if (at + 1 < questions.length) index = at + 1;
    else ondone();
  }

  function answer(choice: number): void {
    noteAnswer({ when, asked: questions[at], choice });
    moveOn();
  }

  onMount(() => noteVisit({ asked: when }));
</script>

{#key at}
  {const order = $derived(randomOrder(count))}
  {const lead = $derived(when === 'after' ? t('question.after') : '')}
  <main data-scene="question">
    <header>
      <p class="lead">{lead}</p>
      <h1 id="question"><bdi>{text}</bdi></h1>
    </header>
    <div class="choices" role="group" aria-labelledby="question" {@attach scan}>
      {#each order as choice (choice)}
        <button type="button" class="card" onclick={() => answer(choice)}>
          <bdi>{choices[choice]}</bdi>
        </button>
      {/each}
    </div>
    <footer>
      <DisplayButton kind="plain" />
      <Button kind="quiet" label={t('question.skip')} onclick={moveOn} {@attach takeFocusSoon} />
    </footer>
    <Spoken sentences={[lead, text, ...order.map((choice) => choices[choice])]} />
  </main>
{/key}

<style>
  main {
    display: grid;
    grid-template: 1fr auto 1fr / minmax(0, 1fr);
    gap: 5cqh;
    height: 100%;
    padding: 2rem max(2rem, 50cqw - 42rem);
    overflow-wrap: anywhere;
  }

  header {
    align-self: end;
    text-align: center;
  }

  .lead {
    color: var(--ink-soft);
    font-size: clamp(1.2rem, 3.4cqmin, 2rem);
  }

  h1 {
    margin-top: 0.2em;
    font-size: clamp(1.8rem, 6.4cqmin, 3.6rem);
    text-wrap: balance;
  }

  .choices {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 1.2rem;
  }

  .card {
    min-height: 26cqh;
    padding: 1rem;
    border: 2px solid var(--edge);
    background: var(--card);
    font: 560 clamp(1.2rem, 3.8cqmin, 2.2rem) / 1.15 var(--serif);
  }

  .card:active {
    background: var(--xin-wash);
  }

  .card:focus-visible {
    outline-width: 0.4rem;
  }

  footer {
    display: flex;
    align-items: end;
    justify-content: space-between;
  }

  @container screen (orientation: portrait) {
    main {
      grid-template-rows: 1fr auto minmax(auto, 14cqh);
    }

    .choices {
      grid-auto-flow: row;
      grid-auto-rows: 1fr;
    }

    .card {
      min-height: 9cqh;
    }
  }
</style>
