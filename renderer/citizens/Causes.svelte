<script lang="ts">
  import type { Attribution } from '../../engine/citizens/attribution';
  import { t } from '../messages';
  import CauseIcon from '../review/CauseIcon.svelte';
  import { ENTROPY_WEALTH } from './wealth';

  /** `born` is Xin's wealth in round 1. */
  let { causes, born }: { causes: Attribution; born: number } = $props();
  const { rules, luck, choices } = $derived(causes);
</script>

<dl>
  <div>
    <dt><CauseIcon cause="rules" /> {t('summary.rules')}</dt>
    <dd>{t('summary.rulesSay', { born, entropy: ENTROPY_WEALTH, ...rules })}</dd>
  </div>
  <div>
    <dt><CauseIcon cause="luck" /> {t('summary.luck')}</dt>
    <dd>
      {t('summary.coinSays', { flips: luck.flips, tails: luck.tails, lost: luck.lostToCoin })}
      {t('summary.diceSay', { rolls: luck.rolls, ended: luck.roundsLostToDice })}
    </dd>
  </div>
  <div>
    <dt><CauseIcon cause="choices" /> {t('summary.choices')}</dt>
    <dd>{t('summary.choicesSay', choices)}</dd>
  </div>
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 1rem;
  }

  dt {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.4rem 0 0.2rem;
    border-top: 0.12rem solid var(--ink);
    font: 600 1.15rem var(--serif);
  }

  dd {
    font-size: 0.9rem;
    line-height: 1.35;
  }
</style>
