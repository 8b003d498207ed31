<!-- Every team, whether its work came through the room, the class folder or a file. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { repeatedNames, type Team } from '../../../../engine/classroom/team';
  import { call } from '../../../base/api';
  import { list, t } from '../../../base/messages';
  import { room } from '../../../base/room.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import { teamName } from '../debrief/wording';
  import { progressInWords, type Progress } from '../room/wording';

  interface Props {
    teams: Team[];
    /** By a team's id. The room's is newer, while it is open. */
    progress: Partial<Record<string, Progress>>;
    leftOut: Team[];
    /** Erasing stops the teams that were at work, so none of them will finish. */
    erased: boolean;
    onchange: () => void;
  }
  let { teams, progress, leftOut, erased, onchange }: Props = $props();

  const namesIn = (some: Team[]): string[] =>
    some.flatMap(({ students }) => students.map(({ name }) => name));
  const finished = $derived(namesIn(teams.filter((team) => team.finished)).length);
  const live = $derived(new Map(room.view?.teams.map((team) => [team.id, team])));
  const repeated = $derived(repeatedNames(namesIn(teams.filter(({ code }) => code))));

  /** A life of 0.1.0 has no team, so it is known only whether it ended. */
  const progressOf = ({ id, finished }: Team): Progress =>
    live.get(id) ?? progress[id] ?? { step: finished ? 'done' : 'work', life: null };

  async function toggle({ id, leftOut }: Team): Promise<void> {
    await call('lessons.leaveOut', { id, leftOut: !leftOut });
    onchange();
  }
</script>

<h2>{t('class.roll')}</h2>
<p aria-live="polite">{t('class.count', { finished, students: namesIn(teams).length })}</p>
{#if repeated.length > 0}<p class="repeated">
    {t('class.repeated', { names: list(repeated) })}
  </p>{/if}
<ul>
  {#each [...teams, ...leftOut] as team (team.id)}
    {const { students, code, finished, leftOut: out } = $derived(team)}
    <li class={{ quiet: out }}>
      <span>
        <strong>{teamName(team)}</strong>
        {list(students.map(({ name }) => name || t('debrief.anonymous')))}
        {#if code}<span class="quiet">· {t('class.code', { code })}</span>{/if}
      </span>
      <span class={['state', { finished: finished && !out }]}>
        {#if out}
          {t('class.leftOut')}
        {:else if erased && !finished}
          {t('class.stopped')}
        {:else}
          {#if finished}<Check />{:else}<Ellipsis />{/if}
          {progressInWords(progressOf(team))}
        {/if}
      </span>
      <!-- A life of 0.1.0 has no code, and no team to mark. -->
      {#if code}
        <Button
          kind="quiet"
          iconOnly
          icon={out ? UserPlus : UserMinus}
          label={t(out ? 'room.bringBack' : 'room.remove', { team: teamName(team) })}
          onclick={() => toggle(team)}
        />
      {/if}
    </li>
  {/each}
</ul>

<style>
  h2 {
    font-size: 1.4rem;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 0.8rem;
    padding: 0.1rem 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  .repeated {
    color: var(--xin);
    overflow-wrap: anywhere;
  }

  .state {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    color: var(--ink-soft);
  }

  .finished {
    color: var(--ink);
    font-weight: 700;
  }
</style>
