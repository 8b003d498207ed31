<!-- The teacher's private view, where answers have names and are chosen for the projector. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FileText from '@lucide/svelte/icons/file-text';
  import Presentation from '@lucide/svelte/icons/presentation';
  import { onMount } from 'svelte';
  import { canonical } from '../../../../engine/formats/canonical';
  import { call, listen } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { go, orGoHome } from '../../../base/router.svelte';
  import { followWork } from '../../../base/room.svelte';
  import { savePdf } from '../../../ui/print/print';
  import CsvButton from '../../../ui/jobs/CsvButton.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import Page from '../../../ui/widgets/Page.svelte';
  import { answersTo, chosenIn, keepChosen } from './answers';
  import { Debriefing } from './debriefing.svelte';
  import EraseButton from './EraseButton.svelte';
  import { lessonTitle, teamName } from './wording';

  let { lesson: id }: { lesson: string } = $props();

  let debriefing = $state.raw<Debriefing>();
  let chosen = $derived(chosenIn(id));
  const found = $derived(debriefing?.found);
  const asked = $derived(found ? answersTo(found.lesson, found.teams) : []);
  const shown = $derived(
    asked.flatMap(({ answers }) => answers.filter(({ key }) => chosen.includes(key))),
  );

  async function load(): Promise<void> {
    const latest = await orGoHome(Debriefing.open(id));
    if (!found || canonical(latest.found) !== canonical(found)) debriefing = latest;
  }

  function toggle(key: string): void {
    chosen = chosen.includes(key) ? chosen.filter((each) => each !== key) : [...chosen, key];
    keepChosen(id, chosen);
  }

  onMount(() => {
    void load();
    return listen('folder', load);
  });
  followWork(() => id, load);
  // The main process keeps what it finds, so the projector does not have to wait for it.
  $effect(() => debriefing?.follow());
</script>

<Page
  title={found ? `${t('debrief.title')} · ${lessonTitle(found.lesson)}` : t('debrief.title')}
  lead={t('debrief.private')}
  back={() => go({ screen: 'class', lesson: id })}
>
  {#if found && found.teams.length > 0}
    <div class="row">
      <Button
        icon={FileText}
        label={t('exportPdf')}
        onclick={() => void savePdf({ name: 'debrief', lesson: id, chosen })}
      />
      <CsvButton
        icon={Download}
        label={t('debrief.gradebook')}
        disabled={!debriefing?.done}
        save={() => call('debrief.export', id)}
      />
      <EraseButton group={found.lesson.group} onerased={load} />
      {#if debriefing?.stopped}
        <Button
          label={t('society.resume')}
          onclick={() => debriefing && (debriefing.stopped = false)}
        />
      {:else}
        <p class="quiet">{debriefing?.done ? '' : t('debrief.waiting')}</p>
      {/if}
    </div>
    {#each asked as { question, answers }, index (index)}
      <section class="stack">
        <h2><bdi>{question}</bdi></h2>
        <ul class="columns">
          {#each answers as { key, text, name, team } (key)}
            <li>
              <label class="card">
                <input
                  type="checkbox"
                  checked={chosen.includes(key)}
                  onchange={() => toggle(key)}
                />
                <span>
                  <bdi>{text}</bdi>
                  <span class="quiet">{name || t('debrief.anonymous')} · {teamName(team)}</span>
                </span>
              </label>
            </li>
          {:else}
            <li class="quiet">{t('debrief.noAnswers')}</li>
          {/each}
        </ul>
      </section>
    {/each}
  {:else if found}
    <p class="empty lead">{t('debrief.none')}</p>
  {/if}
  {#snippet actions()}
    <span class="quiet">{t('debrief.chosen', { count: shown.length })}</span>
    <Button
      kind="primary"
      icon={Presentation}
      label={t('debrief.project')}
      disabled={!found?.teams.length}
      onclick={() => go({ screen: 'projector', lesson: id })}
    />
  {/snippet}
</Page>

<style>
  h2 {
    font-size: 1.3rem;
  }

  ul {
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: 0.5rem;
  }

  label {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.7rem;
    height: 100%;
    padding: 0.7rem 0.9rem;
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--ink);
    box-shadow: inset 0 0 0 0.1rem var(--ink);
  }

  label span {
    display: block;
  }

  input {
    width: 1.4rem;
    height: 1.4rem;
    margin: 0;
    accent-color: var(--ink);
  }

  @media (forced-colors: active) {
    input {
      forced-color-adjust: none;
    }
  }
</style>
