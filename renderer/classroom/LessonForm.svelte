<script lang="ts">
  import { DEFAULT_SCENARIO } from '../../engine/citizens/scenarios';
  import { QUESTION_LENGTH } from '../../engine/classroom/lesson';
  import { DEFAULT_LEVELS } from '../../engine/players/levels';
  import { GROUP_LENGTH } from '../../engine/session';
  import { MAX_COMPARED } from '../../engine/simulation/tally';
  import { call } from '../app/api';
  import { go } from '../app/router.svelte';
  import SeedField, { parseSeed } from '../home/SeedField.svelte';
  import { t } from '../messages';
  import { scenarioOptions, scenariosOf } from '../scenarios/library.svelte';
  import Button from '../widgets/Button.svelte';
  import Checks from '../widgets/Checks.svelte';
  import Choice from '../widgets/Choice.svelte';
  import Field from '../widgets/Field.svelte';
  import LevelField from '../widgets/LevelField.svelte';
  import Page from '../widgets/Page.svelte';
  import Toggle from '../widgets/Toggle.svelte';

  const form = $state({
    group: '',
    ids: [DEFAULT_SCENARIO, 'born-wealthy'],
    pairs: false,
    level: DEFAULT_LEVELS.entropy,
    seed: '',
    byLot: true,
    question: t('lesson.defaultQuestion'),
  });
  let taken = $state<string[]>([]);
  void call('lessons.list').then((lessons) => (taken = lessons.map(({ group }) => group)));

  const seed = $derived(parseSeed(form.seed));
  const back = (): void => go({ screen: 'classroom' });

  async function save(): Promise<void> {
    const { group, byLot, question } = form;
    const opponent = form.pairs ? null : form.level;
    await call('lessons.save', {
      group,
      byLot,
      question,
      opponent,
      scenarios: scenariosOf(form.ids),
      seed: seed ?? null,
    });
    back();
  }
</script>

<Page title={t('classroom.new')} lead={t('lesson.lead')} {back}>
  <div class="card stack">
    <Field
      label={t('lesson.group')}
      hint={t(taken.includes(form.group.trim()) ? 'lesson.replaces' : 'lesson.groupHint')}
    >
      <input maxlength={GROUP_LENGTH} bind:value={form.group} />
    </Field>
    <Checks
      label={t('simulator.scenarios', { most: MAX_COMPARED })}
      options={scenarioOptions()}
      most={MAX_COMPARED}
      bind:values={form.ids}
    />
    <Toggle label={t('lesson.byLot')} bind:checked={form.byLot} />
  </div>
  <div class="card columns">
    <Choice
      label={t('new.playedBy', { side: t('side.citizens.black') })}
      bind:value={form.pairs}
      options={[
        { value: false, label: t('computer') },
        { value: true, label: t('lesson.partner') },
      ]}
    />
    {#if !form.pairs}<LevelField
        label={t('new.level', { side: t('side.citizens.black') })}
        bind:value={form.level}
      />{/if}
    <SeedField bind:value={form.seed} hint={t('new.seedHint')} />
  </div>
  <div class="card">
    <Field label={t('lesson.question')}>
      <input maxlength={QUESTION_LENGTH} bind:value={form.question} />
    </Field>
  </div>
  {#snippet actions()}
    <Button
      kind="primary"
      label={t('save')}
      disabled={!form.group.trim() || !form.question.trim() || seed === null}
      onclick={save}
    />
  {/snippet}
</Page>

<style>
  .columns {
    --column: 15rem;
  }
</style>
