<script lang="ts">
  import { granted } from '../../../../engine/citizens/ledger';
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { tell, whoLived } from '../../../games/citizens/account-wording';
  import { poorAndRich } from '../../../ui/odds/two-starts';
  import { research, type ModelHundred } from '../../../ui/real-lives/wording';
  import Button from '../../../ui/widgets/Button.svelte';
  import Frame from './Frame.svelte';
  import type { PageProps } from './page';
  import Pair from './Pair.svelte';
  import RealPage from './RealPage.svelte';

  /** A preview has no life. */
  let { id, story, players, next, back }: Partial<PageProps> & Pick<PageProps, 'back'> = $props();

  let inFull = $state(false);
  let model = $state.raw<ModelHundred[]>([]);

  const { heading, cited, answer, poorest, richest } = $derived(research([]));
  const [poor, rich] = $derived([poorest[4], richest[4]]);

  /** Every fifth, beside the two hundreds of the visitor's own account. */
  async function showInFull(): Promise<void> {
    inFull = true;
    if (!id || !story || !players) return;
    const army = granted(story.scenario, 1);
    const { starts } = tell(await call('account.of', { id }), whoLived(players), army);
    model = poorAndRich(starts).map(({ wins }, side) => ({
      label: t('choices.start', { start: side ? 'rich' : 'poor' }),
      wins,
    }));
  }
</script>

{#if inFull}
  <RealPage {model} shown {next} back={() => (inFull = false)} />
{:else}
  <Frame title={t('real.title')} lead={t('real.brief')} spoken={[heading, answer]} {next} {back}>
    <!-- Not in gold: reaching the richest fifth is not the game's win. -->
    <Pair
      --gold="var(--entropy)"
      hundreds={[
        { label: t('real.from', { born: 'poorest' }), count: poor },
        { label: t('real.from', { born: 'richest' }), count: rich },
      ]}
    />
    <p><strong>{heading}</strong> <small>{cited}</small></p>
    {#snippet others()}<Button label={t('change.more')} onclick={showInFull} />{/snippet}
  </Frame>
{/if}

<style>
  p {
    display: grid;
    text-align: center;
    overflow-wrap: anywhere;
  }

  small {
    color: var(--ink-soft);
    font-size: 0.85rem;
  }
</style>
