<script lang="ts">
  import type { Setup } from '../../../engine/games/games';
  import { t } from '../../base/messages';
  import { go, goHome } from '../../base/router.svelte';
  import { mode } from '../../base/settings.svelte';
  import { presenterOf } from '../../table/presenter';
  import Rules from '../../table/rules/Rules.svelte';
  import Button from '../../ui/widgets/Button.svelte';
  import Page from '../../ui/widgets/Page.svelte';

  let { game, setup: offered }: { game: Setup['game']; setup?: Setup } = $props();
  const presenter = $derived(presenterOf({ game }));
  const setup = $derived(offered ?? presenter.usual());

  /** A visitor chooses among what the museum offers. */
  const toMenu = (): void => go({ screen: 'menu' });
  const onward = $derived(
    mode.exhibit
      ? { label: t('puzzle.play'), run: toMenu }
      : { label: presenter.words().begin, run: () => go({ screen: 'new', game }) },
  );
</script>

<Page title={t('rules.title')} back={mode.exhibit ? toMenu : goHome}>
  <Rules puzzles={presenter.puzzles(setup)} marks={presenter.marks} {onward}>
    <presenter.Rules {...setup} />
  </Rules>
  {#snippet actions()}<Button label={onward.label} onclick={onward.run} />{/snippet}
</Page>
