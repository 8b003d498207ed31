<script lang="ts">
  import type { Setup } from '../../../engine/games/games';
  import { t } from '../../base/messages';
  import { go } from '../../base/router.svelte';
  import { presenterOf } from '../../table/presenter';
  import Rules from '../../table/rules/Rules.svelte';
  import Button from '../../ui/widgets/Button.svelte';
  import Page from '../../ui/widgets/Page.svelte';

  let { game }: { game: Setup['game'] } = $props();
  const presenter = $derived(presenterOf({ game }));
  const setup = $derived(presenter.usual());
</script>

<Page title={t('rules.title')}>
  <Rules name={presenter.words().name}><presenter.Rules {...setup} /></Rules>
  {#snippet actions()}
    <Button
      kind="primary"
      label={presenter.words().begin}
      onclick={() => go({ screen: 'new', game })}
    />
  {/snippet}
</Page>
