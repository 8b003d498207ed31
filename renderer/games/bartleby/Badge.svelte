<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Snowflake from '@lucide/svelte/icons/snowflake';
  import Swords from '@lucide/svelte/icons/swords';

  const ICONS = { refusing: Ellipsis, frozen: Snowflake, striking: Swords };

  let { kind }: { kind: keyof typeof ICONS } = $props();
  const Icon = $derived(ICONS[kind]);
</script>

<!-- The one mark of a piece that will not move: a speech bubble, pointing at it. -->
<span class={{ icy: kind === 'frozen' }}><Icon strokeWidth={kind === 'refusing' ? 4 : 2.2} /></span>

<style>
  span {
    display: grid;
    place-content: center;
    width: 1.15em;
    height: 1em;
    border: 0.06em solid var(--card);
    border-radius: 0.5em 0.5em 0.05em;
    background: var(--ink);
    color: var(--card);
  }

  span > :global(.lucide) {
    width: 0.72em;
    height: 0.72em;
  }

  .icy {
    background: #2c5f8a;
  }
</style>
