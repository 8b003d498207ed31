<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Lesson } from '../../engine/classroom/lesson';
  import { NAME_LENGTH, type Players } from '../../engine/session';
  import { call } from '../app/api';
  import { go } from '../app/router.svelte';
  import { percent, t } from '../messages';
  import { enterSession } from '../play/start';
  import ScenarioCard from '../scenarios/ScenarioCard.svelte';
  import Button from '../widgets/Button.svelte';
  import Field from '../widgets/Field.svelte';
  import Page from '../widgets/Page.svelte';
  import { findLesson } from './lessons';

  /** `swapped` is a pair coming back for a second life. */
  let { group, swapped }: { group: string; swapped?: Players } = $props();

  let lesson = $state.raw<Lesson>();
  let step = $state<'name' | 'choose' | 'predict'>('name');
  let scenario = $state(0);
  /** Drawn once: nobody is born twice by pressing Back. */
  let lot: number | undefined;
  let prediction = $state(50);
  const players = $state(untrack(() => swapped) ?? { white: { name: '' }, black: { name: '' } });

  const leave = (): void => go({ screen: 'classroom' });

  onMount(async () => {
    lesson = await findLesson(group);
    if (!lesson) leave();
  });

  function choose(index: number): void {
    scenario = index;
    step = 'predict';
  }

  async function named({ byLot, scenarios }: Lesson): Promise<void> {
    if (byLot || scenarios.length === 1) choose((lot ??= await call('lessons.drawLot', group)));
    else step = 'choose';
  }
</script>

{#if lesson}
  {const { opponent, scenarios, byLot } = $derived(lesson)}
  {#key step}
    <Page
      title={t(`student.${step}Title`)}
      lead={group}
      back={step === 'name' ? leave : () => (step = 'name')}
    >
      <div class={['step stack', step]}>
        {#if step === 'name'}
          <div class="card stack">
            <Field
              label={opponent
                ? t('student.name')
                : t('new.name', { side: t('side.citizens.white') })}
              hint={t('student.nameHint')}
            >
              <input maxlength={NAME_LENGTH} bind:value={players.white.name} />
            </Field>
            {#if !opponent}
              <Field label={t('new.name', { side: t('side.citizens.black') })}>
                <input maxlength={NAME_LENGTH} bind:value={players.black.name} />
              </Field>
            {/if}
          </div>
        {:else if step === 'choose'}
          <div class="columns">
            {#each scenarios as each, index (index)}
              <ScenarioCard scenario={each}>
                <Button kind="primary" label={t('student.choose')} onclick={() => choose(index)} />
              </ScenarioCard>
            {/each}
          </div>
        {:else}
          <ScenarioCard
            scenario={scenarios[scenario]}
            eyebrow={byLot ? t('student.lot') : undefined}
          />
          <label class="card stack">
            <span class="lead">{t('student.chance')}</span>
            <strong aria-hidden="true">{percent(prediction / 100)}</strong>
            <input type="range" min="0" max="100" step="5" bind:value={prediction} />
          </label>
        {/if}
      </div>
      {#snippet actions()}
        {#if step === 'name'}
          <Button kind="primary" label={t('next')} onclick={() => lesson && named(lesson)} />
        {:else if step === 'predict'}
          <Button
            kind="primary"
            label={t('new.start')}
            onclick={() =>
              enterSession(() => call('lessons.start', { group, scenario, players, prediction }))}
          />
        {/if}
      {/snippet}
    </Page>
  {/key}
{/if}

<style>
  .step {
    width: min(100%, 48rem);
    margin: auto;
  }

  .choose {
    width: 100%;
  }

  .columns {
    --column: 30rem;
  }

  label {
    --gap: 0.2rem;
    text-align: center;
  }

  strong {
    color: var(--xin);
    font: 600 3.4rem / 1.1 var(--serif);
  }
</style>
