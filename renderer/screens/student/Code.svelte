<script lang="ts">
  import type { Team } from '../../../engine/classroom/team';

  let { team }: { team: Team } = $props();
</script>

<p>{team.code}</p>

<style>
  p {
    color: var(--xin);
    font: 700 3.4rem / 1.2 var(--sans);
    letter-spacing: 0.15em;
    text-align: center;
  }
</style>
