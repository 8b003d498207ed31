<!-- The coin or the dice, for a visitor whose own life had none. It fell so in one of the hundred. -->
<script lang="ts">
  import { read } from '@lichess-org/chessground/fen';
  import { onMount } from 'svelte';
  import type { Film } from '../../../../engine/simulation/film';
  import { questionOf } from '../../../../engine/simulation/odds';
  import { t } from '../../../base/messages';
  import { playSound } from '../../../base/sound';
  import { PACE } from '../../../table/staging';
  import Diagram from '../../../ui/board/Diagram.svelte';
  import { fetchFilms, filmsOf, lifeLeftOut } from '../../../ui/hundred/films';
  import Coin from '../../../ui/widgets/Coin.svelte';
  import Die from '../../../ui/widgets/Die.svelte';
  import FatalDice from '../../../ui/widgets/FatalDice.svelte';
  import Frame from './Frame.svelte';
  import type { PageProps } from './page';

  let { name, id, story, players, next, back }: PageProps = $props();

  const kind = $derived(name === 'coin' ? 'coin' : 'dice');
  const time = $derived(kind === 'coin' ? PACE.coin : PACE.firstDice);
  let film = $state.raw<Film>();
  let stage = $state<'held' | 'thrown' | 'landed'>('held');
  let timer: ReturnType<typeof setTimeout> | undefined;

  const coin = $derived(kind === 'coin' ? film?.coin : undefined);
  const dice = $derived(kind === 'dice' ? film?.dice : undefined);
  const lead = $derived.by(() => {
    if (stage !== 'landed')
      return dice
        ? t('visit.dice.says', { count: dice.values.length })
        : t('throw.coin', { count: atStake.length });
    if (dice) return t(dice.fatal ? 'dice.fatal' : 'dice.safe', { values: dice.values.join(', ') });
    return coin?.face === 'tails'
      ? t('throw.tails', { count: coin.queensLost })
      : t('visit.coin.heads');
  });

  /** A queen that is said to be gone must go. */
  const fen = $derived.by(() => {
    let lost = stage === 'landed' ? (coin?.queensLost ?? 0) : 0;
    return (coin ?? dice)?.fen.replaceAll('Q', (queen) => (lost-- > 0 ? '1' : queen)) ?? '';
  });

  /** Ringed, and dotted once she has gone. */
  const atStake = $derived(
    [...read(coin?.fen ?? '')].flatMap(([square, { color, role }]) =>
      color === 'white' && role === 'queen' ? [square] : [],
    ),
  );

  function toss(): void {
    if (stage !== 'held') return;
    stage = 'thrown';
    playSound(kind);
    timer = setTimeout(() => (stage = 'landed'), time);
  }

  async function find(left: AbortSignal): Promise<void> {
    if (!(kind === 'coin' ? story.scenario.queenCoin : story.scenario.dice)) return next?.run();
    const question = questionOf(story.scenario, players);
    const films = filmsOf(question);
    await fetchFilms(question, left);
    if (left.aborted) return;
    const unseen = lifeLeftOut(films, story.status === 'xin-won');
    const met = films.filter((each, life) => each?.[kind] && life !== unseen);
    // By the life's random id, so that each visitor draws afresh and a reload does not.
    const lot = [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
    film = met[lot % met.length];
    if (!film) next?.run();
  }

  onMount(() => {
    const left = new AbortController();
    void find(left.signal);
    return () => {
      left.abort();
      clearTimeout(timer);
    };
  });
</script>

{#snippet picture()}
  <Diagram {fen} dots={atStake} label={t('throw.other')} />
{/snippet}

{#if film}
  <Frame
    title={t('throw.other')}
    {lead}
    caption={kind}
    {picture}
    next={stage === 'landed'
      ? next
      : { label: t(`visit.go.${kind}`), run: toss, busy: stage === 'thrown' }}
    {back}
  >
    {#if dice}<FatalDice count={dice.values.length} />{/if}
    <!-- The way on does all that a touch here does. -->
    <button tabindex="-1" aria-hidden="true" onclick={toss}>
      {#key stage === 'held'}
        {const held = $derived(stage === 'held')}
        {#if coin}<Coin face={held ? 'heads' : coin.face} spin={held ? 0 : time} />{/if}
        {#each dice?.values ?? [] as value, index (index)}
          <span style:--count={Math.max(3, dice?.values.length ?? 0)}>
            <Die value={held ? null : value} variation={index} tumble={held ? 0 : time} />
          </span>
        {/each}
      {/key}
    </button>
  </Frame>
{:else}
  <Frame title={t('throw.other')} lead="…" next={next && { ...next, minor: true }} {back} />
{/if}

<style>
  button {
    display: flex;
    align-self: center;
    gap: 0.15em;
    margin-block: 0.15em;
    font-size: min(14rem, 20cqmin);
  }

  span {
    display: grid;
    font-size: calc(1.3em / var(--count));
  }
</style>
