<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import X from '@lucide/svelte/icons/x';
  import { cohortResults, type Cohort } from '../../../../engine/classroom/debrief';
  import { t } from '../../../base/messages';

  let { rows }: { rows: { label: string; colour: string; cohort: Cohort }[] } = $props();

  const ENDINGS = [
    { status: 'xin-won', name: 'won', Icon: Crown },
    { status: 'out-of-rounds', name: 'lost', Icon: X },
    { status: 'playing', name: 'playing', Icon: Ellipsis },
  ] as const;

  const most = $derived(Math.max(...rows.map(({ cohort }) => cohort.lives.length)));
  const size = $derived(Math.min(rows.length > 2 ? 2 : 4, Math.max(1.1, 24 / most)));
</script>

<ul>
  {#each rows as { label, colour, cohort }, index (index)}
    <li>
      <h3 class="clamped" style:color={colour}>{label}</h3>
      <strong>{t('debrief.results', cohortResults(cohort))}</strong>
      <div class="picture" style:font-size="{size}em" aria-hidden="true">
        {#each ENDINGS as { status, name, Icon } (name)}
          {#each cohort.lives.filter((life) => life.status === status) as { id } (id)}
            <i class={name}><Icon /></i>
          {/each}
        {/each}
      </div>
    </li>
  {/each}
</ul>
<p>
  {#each ENDINGS as { name, Icon } (name)}
    <span><i class={['picture', name]}><Icon /></i>{t(`debrief.key.${name}`)}</span>
  {/each}
</p>

<style>
  ul {
    display: grid;
    gap: 0.6em;
  }

  li {
    --lines: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr) fit-content(60%);
    align-items: baseline;
    gap: 0.15em 1em;
  }

  h3 {
    font-size: 1.1em;
    line-height: 1.25;
  }

  strong {
    text-align: end;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0.12em;
  }

  i {
    display: grid;
    flex: none;
    place-content: center;
    width: 1em;
    height: 1em;
    border: 0.04em solid var(--edge);
    border-radius: 50%;
    color: var(--ink-soft);
  }

  i :global(svg) {
    font-size: 0.46em;
  }

  .won {
    border-color: var(--gold);
    background: var(--gold);
    color: var(--on-gold);
  }

  .playing {
    border-style: dashed;
  }

  p,
  span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em;
  }

  p {
    gap: 0.3em 1.5em;
    margin-top: 1em;
    font-size: 0.75em;
  }

  p i {
    font-size: 1.5em;
  }
</style>
