<script lang="ts">
  import type { Scenario } from '../../../engine/citizens/scenario';
  import type { LifeAccount } from '../../../engine/simulation/life-account';
  import { t } from '../../base/messages';
  import { whomOf } from '../../ui/odds/wording';
  import { accountSentences, type Who } from './account-wording';
  import Walk from './Walk.svelte';

  interface Props {
    /** Undefined while it is being worked out. */
    account: LifeAccount | undefined;
    scenario: Scenario;
    /** 'you' is for the one person who has just lived the life. */
    who?: Who;
    /** The picture alone. Its sentences are still there for a screen reader. */
    brief?: boolean;
  }

  let { account, scenario, who = 'xin', brief = false }: Props = $props();

  const COLOURS = ['var(--entropy)', 'var(--xin)', 'var(--luck)'];
  const ending = $derived(account?.over ? (account.now > 0 ? 'won' : 'lost') : undefined);
</script>

<section class="account stack" aria-label={t('account.title')}>
  <Walk
    figures={account}
    {ending}
    alone={brief}
    stops={[
      t('account.full'),
      t('account.born', { who }),
      t('account.after', { who }),
      t(account?.over === false ? 'account.now' : 'account.end'),
    ]}
    steps={[
      t('account.start'),
      t('account.own'),
      t('account.luck', { opponent: account?.opponent ?? false }),
    ]}
  />
  <div class={['said', { unseen: brief }]} aria-live={brief ? undefined : 'polite'}>
    {#if account}
      {#each accountSentences(account, scenario, who) as sentence, index (index)}
        <p style:border-color={COLOURS[index]}>{sentence}</p>
      {/each}
    {:else}
      <p class="waiting">{t('account.waiting')}</p>
    {/if}
  </div>
  {#if account && (!brief || account.rough)}
    <p class="quiet">
      {whomOf(account)}
      {#if account.movesByHand > 0}{t('account.against')}{/if}
    </p>
  {/if}
</section>

<style>
  section {
    container-type: inline-size;
  }

  .said {
    display: grid;
    gap: 1.3cqw;
    margin-block: max(0rem, 6cqw - 2rem);
    font: 420 clamp(0.95rem, 3.1cqw, 1.5rem) / 1.25 var(--serif);
  }

  .said p {
    padding-inline-start: 0.7rem;
    border-inline-start: 0.2rem solid var(--line);
  }

  .waiting {
    color: var(--ink-soft);
  }

  .quiet {
    font-size: 0.82rem;
    line-height: 1.3;
  }
</style>
