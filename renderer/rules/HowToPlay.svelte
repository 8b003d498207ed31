<script lang="ts">
  import type { Setup } from '../../engine/games';
  import { go } from '../app/router.svelte';
  import { DEFAULT_SETUPS } from '../home/setups';
  import { t } from '../messages';
  import Button from '../widgets/Button.svelte';
  import Page from '../widgets/Page.svelte';
  import Rules from './Rules.svelte';

  let { game }: { game: Setup['game'] } = $props();
</script>

<Page title={t('rules.title')}>
  <Rules setup={DEFAULT_SETUPS[game]} />
  {#snippet actions()}
    <Button
      kind="primary"
      label={t(`home.${game}.new`)}
      onclick={() => go({ screen: 'new', game })}
    />
  {/snippet}
</Page>
