<!-- Between teams. It shows nothing of anyone's work, but for who is at which real board. -->
<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round';
  import type { Lesson } from '../../../../engine/classroom/lesson';
  import { isForPairs } from '../../../../engine/classroom/pair';
  import { JOIN_DIGITS } from '../../../../engine/classroom/room';
  import {
    CODE_DIGITS,
    MOST_STUDENTS,
    repeatedNames,
    sameName,
  } from '../../../../engine/classroom/team';
  import { NAME_LENGTH } from '../../../../engine/games/session';
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { notify } from '../../../base/notices.svelte';
  import { pairNews } from '../../../base/pair.svelte';
  import { go } from '../../../base/router.svelte';
  import { mode } from '../../../base/settings.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import DisplayButton from '../../../ui/widgets/DisplayButton.svelte';
  import Field from '../../../ui/widgets/Field.svelte';
  import Page from '../../../ui/widgets/Page.svelte';
  import FolderStatus from '../teacher/FolderStatus.svelte';
  import PinPad from '../../exhibit/kiosk/PinPad.svelte';
  import type { Desk } from './desk.svelte';
  import FindPartner from './FindPartner.svelte';
  import Tables from './Tables.svelte';

  let { desk, lesson, onformed }: { desk: Desk; lesson?: Lesson; onformed: () => void } = $props();

  const typed = $state(Array.from({ length: MOST_STUDENTS }, () => ''));
  const names = $derived(typed.map((name) => name.trim()).filter(Boolean));
  const twice = $derived(repeatedNames(names).at(0));
  const kept = $derived(desk.now?.nicknames ?? []);
  const forPairs = $derived(mode.device && !!lesson && isForPairs(lesson));
  let code = $state('');
  const isJoinCode = $derived(mode.device && code.match(/\p{Nd}/gu)?.length === JOIN_DIGITS);
  let nickname = $state('');
  let askingPin = $state(false);

  async function enter(event: SubmitEvent, entering: () => Promise<Desk['now']>): Promise<void> {
    event.preventDefault();
    desk.now = await entering();
    notify(null);
  }

  function pick(name: string): void {
    const place = typed.findIndex((each) => sameName(each.trim(), name));
    const free = typed.findIndex((each) => !each.trim());
    if (place >= 0) typed[place] = '';
    else if (free >= 0) typed[free] = name;
  }

  function reopen(): Promise<Desk['now']> {
    const name = nickname.trim();
    return call('team.reopen', name ? { code: code.trim(), name } : code.trim());
  }

  async function form(): Promise<Desk['now']> {
    const now = await call('team.form', names);
    onformed();
    return now;
  }
</script>

{#snippet teacher()}
  {#if mode.device}
    <span></span>
  {:else}
    <Button icon={KeyRound} label={t('kiosk.teacher')} onclick={() => (askingPin = true)} />
  {/if}
{/snippet}

<Page
  title={lesson ? desk.words(lesson.title) || t(`team.lesson.${lesson.kind}`) : t('kiosk.waiting')}
  lead={lesson?.group ?? t('kiosk.waitingLead')}
  back={() => go({ screen: 'classroom' })}
  exit={mode.classroom ? teacher : undefined}
>
  <div class="door stack">
    {#if desk.now?.erased}
      <p class="card" role="status">{t('error.lessonErased')}</p>
    {:else if pairNews().code}
      <FindPartner />
    {:else if lesson}
      <Tables {desk} />
      <div class={['ways', { listed: kept.length > 0 }]}>
        {#if mode.doorClosed}
          <div class="card stack" role="status">
            <h2>{t('device.doorClosed')}</h2>
            <p>{t('device.doorClosed.hint')}</p>
          </div>
        {:else}
          {#if forPairs}<FindPartner />{/if}
          <form class="card stack" onsubmit={(event) => enter(event, form)}>
            <h2>{t(forPairs ? 'pair.together' : 'team.new')}</h2>
            <p aria-live="polite" class={{ twice }}>
              {twice
                ? t('team.sameName', { name: twice })
                : t(kept.length > 0 ? 'nicknames.pick' : 'team.newHint')}
            </p>
            {#if kept.length > 0}
              <div class="kept" data-rapid>
                {#each kept as name (name)}
                  {const picked = $derived(names.some((each) => sameName(each, name)))}
                  <Button
                    kind={picked ? 'primary' : 'plain'}
                    label={name}
                    aria-pressed={picked}
                    disabled={!picked && names.length === MOST_STUDENTS}
                    onclick={() => pick(name)}
                  />
                {/each}
              </div>
            {/if}
            <div class="names">
              {#each typed.keys() as index (index)}
                <Field label={t('team.student', { number: index + 1 })}>
                  <input autocomplete="off" maxlength={NAME_LENGTH} bind:value={typed[index]} />
                </Field>
              {/each}
            </div>
            <Button
              kind="primary"
              type="submit"
              label={t('next')}
              disabled={names.length === 0 || !!twice}
            />
          </form>
        {/if}
        <form class="card stack" onsubmit={(event) => enter(event, reopen)}>
          <h2>{t('team.back')}</h2>
          <p>{t(mode.device ? 'device.backHint' : 'team.backHint')} {t('team.lostCode')}</p>
          <Field label={t('team.code')} error={isJoinCode ? t('device.notTeamCode') : undefined}>
            <input class="code" inputmode="numeric" autocomplete="off" bind:value={code} />
          </Field>
          {#if forPairs}<Field label={t('pair.which')}>
              <input autocomplete="off" maxlength={NAME_LENGTH} bind:value={nickname} />
            </Field>{/if}
          <Button
            type="submit"
            label={t('team.reopen')}
            disabled={code.trim().length < CODE_DIGITS || isJoinCode}
          />
        </form>
      </div>
    {/if}
    {#if mode.classroom && !mode.device}<FolderStatus />{/if}
  </div>
  {#snippet actions()}<DisplayButton kind="plain" />{/snippet}
</Page>

{#if askingPin}
  <PinPad onclose={() => (askingPin = false)} onpassed={() => go({ screen: 'kiosk' })} />
{/if}

<style>
  .door {
    --gap: 1.3rem;
    width: min(100%, 70rem);
    font-size: 1.15rem;
    margin: auto;
  }

  .ways {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: 1.3rem;
  }

  .listed {
    grid-template-columns: minmax(0, 3fr) minmax(0, 1fr);
  }

  .twice {
    color: var(--xin);
  }

  .kept {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    font-size: 1rem;
    overflow-wrap: anywhere;
  }

  .names {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.8rem;
  }

  form > :global(button) {
    margin-top: auto;
  }

  form input.code {
    font: 700 2rem var(--sans);
    letter-spacing: 0.3em;
    text-align: center;
  }

  @container screen (orientation: portrait) {
    .ways {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  @container screen (width < 40rem) or (height < 36rem) {
    .door {
      font-size: 1rem;
    }
  }
</style>
