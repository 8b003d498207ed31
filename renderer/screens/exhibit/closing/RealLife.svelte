<script lang="ts">
  import { onMount } from 'svelte';
  import { granted } from '../../../../engine/citizens/ledger';
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { go } from '../../../base/router.svelte';
  import { tell, whoLived } from '../../../games/citizens/account-wording';
  import { poorAndRich, startNames } from '../../../ui/odds/two-starts';
  import { research, type ModelHundred } from '../../../ui/real-lives/wording';
  import Button from '../../../ui/widgets/Button.svelte';
  import type { PageProps } from './page';
  import RealPage from './RealPage.svelte';

  /** A preview has no life, and begins with the answer. */
  let { id, story, players, note, next, back }: Partial<PageProps> & Pick<PageProps, 'back'> =
    $props();

  let model = $state.raw<ModelHundred[]>([]);

  // The same two hundreds that the visitor has already been shown.
  onMount(async () => {
    if (!id || !story || !players) return;
    const { place, poorest, richest } = research([]);
    note?.({ real: { place, poor: poorest[4], rich: richest[4] } });
    const army = granted(story.scenario, 1);
    const { starts } = tell(await call('account.of', { id }), whoLived(players), army);
    const names = startNames(starts, army);
    model = poorAndRich(starts).map(({ wins }, side) => ({
      label: t(`starts.${names[side]}`),
      wins,
    }));
  });
</script>

<RealPage {model} shown={!id} {next} {back}>
  {#snippet others()}
    <Button label={t('menu.title')} onclick={() => go({ screen: 'menu' })} />
  {/snippet}
</RealPage>
