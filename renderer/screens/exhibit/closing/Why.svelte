<script lang="ts">
  import { HUNDRED } from '../../../../engine/simulation/film';
  import { questionOf } from '../../../../engine/simulation/odds';
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { whoLived } from '../../../games/citizens/account-wording';
  import { guessAbout } from '../visit/guessed';
  import Lives from './Lives.svelte';
  import type { PageProps } from './page';

  let { id, story, players, fen, note, next, back }: PageProps = $props();

  const guess = $derived(guessAbout(id));
  const who = $derived(whoLived(players));
  const film = $derived(call('hundred.own', { id }));
</script>

<Lives
  caption="why"
  question={questionOf(story.scenario, players)}
  own={{ film, fen, label: t('why.you') }}
  mark={guess === undefined ? undefined : { count: guess, label: t('why.guess', { guess }) }}
  playing={{ title: t('why.title'), lead: t('why.lead', { who }) }}
  ended={(won) => ({
    title: t('why.result', { won }),
    lead: [
      ...(guess === undefined ? [] : [t('why.guessed', { guess })]),
      t('why.same', { won: story.status === 'xin-won', lost: HUNDRED - won }),
    ].join(' '),
  })}
  onresult={(before) => note({ before })}
  {next}
  {back}
/>
