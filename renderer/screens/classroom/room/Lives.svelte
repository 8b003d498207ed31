<!-- Every team's board at once, as large as will fit, and nothing that a student has typed. -->
<script lang="ts">
  import type { TeamView } from '../../../../engine/classroom/room';
  import { t } from '../../../base/messages';
  import SmallBoard from './SmallBoard.svelte';
  import { lifeInWords } from './wording';

  let { teams }: { teams: TeamView[] } = $props();

  /** Beyond this many, a caption could not be read. */
  const CAPTIONED = 60;

  let width = $state(0);
  let height = $state(0);
  const captioned = $derived(teams.length <= CAPTIONED);
  const detailed = $derived(teams.length <= 18);
  const tallness = $derived(captioned ? 1.45 : 1);
  const cell = $derived(
    Math.max(
      ...teams.map((_, index) =>
        Math.min(width / (index + 1), height / Math.ceil(teams.length / (index + 1)) / tallness),
      ),
    ),
  );
</script>

<ul
  class="gallery"
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--cell="{Math.floor(cell) - 1}px"
>
  {#each teams as team (team.id)}
    {const words = $derived(lifeInWords(team) || t(`room.step.${team.step}`))}
    {const born = $derived(team.life?.born ?? null)}
    <li class={{ detailed }} style:aspect-ratio={1 / tallness}>
      <SmallBoard life={team.life} among={teams.length} />
      <p class={{ unseen: !captioned }}>
        <strong>{team.label}</strong>
        {#if born !== null}<span class="born">{t('attract.born', { wealth: born })}</span>{/if}
        <span class={{ unseen: !detailed }}>{words}</span>
      </p>
    </li>
  {/each}
</ul>

<style>
  ul {
    position: absolute;
    inset: 0;
    align-content: center;
  }

  li {
    position: relative;
    width: var(--cell);
    min-height: 0;
    padding: calc(var(--cell) * 0.04) calc(var(--cell) * 0.04) 0;
    font-size: calc(var(--cell) * 0.14);
  }

  .detailed {
    font-size: min(1em, var(--cell) * 0.09);
  }

  p {
    margin-top: 0.2em;
    line-height: 1.15;
    white-space: nowrap;
  }

  .detailed span {
    display: block;
    color: var(--ink-soft);
    font-size: 0.85em;
  }

  /* Without its start, a team that won only looks like the better team. */
  li .born {
    display: block;
    color: var(--ink);
    font-size: min(0.85em, var(--cell) * 0.1);
    white-space: normal;
  }
</style>
