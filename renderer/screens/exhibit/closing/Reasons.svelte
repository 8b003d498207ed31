<script lang="ts">
  import { onMount } from 'svelte';
  import { granted } from '../../../../engine/citizens/ledger';
  import type { LifeAccount } from '../../../../engine/simulation/life-account';
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { tell, whoLived } from '../../../games/citizens/account-wording';
  import TwoHundreds from '../../../ui/odds/TwoHundreds.svelte';
  import RiggedButton from '../../../ui/odds/RiggedButton.svelte';
  import Frame from './Frame.svelte';
  import type { PageProps } from './page';

  type Props = Pick<PageProps, 'id' | 'story' | 'players' | 'next' | 'back'>;

  let { id, story, players, next, back }: Props = $props();

  const { scenario } = $derived(story);
  const who = $derived(whoLived(players));
  let account = $state.raw<LifeAccount>();
  onMount(async () => {
    account = await call('account.of', { id });
  });

  const army = $derived(granted(scenario, 1));
  const told = $derived(account && tell(account, who, army));
</script>

<Frame
  title={t('why.decided', { who })}
  lead={told?.sentence ?? t('account.waiting')}
  spoken={told && [told.verdict]}
  {next}
  {back}
>
  {#snippet picture()}
    <div class="picture">
      <TwoHundreds
        starts={told?.starts}
        {army}
        tag={t('starts.own', { who })}
        ending={told?.ending}
      />
    </div>
  {/snippet}
  {#if told?.verdict}<p class="verdict">{told.verdict}</p>{/if}
  <p class="quiet">{told?.level} <strong>{t('model')}</strong></p>
  <RiggedButton />
</Frame>

<style>
  .picture {
    --hundreds: 100%;
    display: grid;
    align-content: center;
    height: 100%;
  }

  .verdict {
    font: 600 1.5rem / 1.25 var(--serif);
  }
</style>
