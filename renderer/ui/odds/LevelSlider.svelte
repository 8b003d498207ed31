<script lang="ts">
  import { JUDGED_LEVELS, type Level } from '../../../engine/players/levels';
  import { t } from '../../base/messages';

  let { side, value = $bindable() }: { side: 'white' | 'black'; value: Level } = $props();
  const id = $props.id();
</script>

<div class={side}>
  <label for={id}>{t('new.level', { side: t(`side.citizens.${side}`) })}</label>
  <strong aria-hidden="true">{t(`level.${value}`)}</strong>
  <input
    {id}
    type="range"
    min="0"
    max={JUDGED_LEVELS.length - 1}
    aria-valuetext={t(`level.${value}`)}
    bind:value={() => JUDGED_LEVELS.indexOf(value), (place) => (value = JUDGED_LEVELS[place])}
  />
</div>

<style>
  div {
    --side: var(--entropy);
    display: grid;
    grid-template-columns: 11rem minmax(0, 1fr);
    align-items: center;
  }

  .white {
    --side: var(--xin);
  }

  input {
    grid-area: 1 / 2 / span 2;
  }

  label {
    font-size: 0.9rem;
    font-weight: 650;
  }

  strong {
    color: var(--side);
    font: 560 1.4rem / 1.2 var(--serif);
  }

  div input::-webkit-slider-thumb {
    width: 2rem;
    height: 2rem;
    background: var(--side);
  }

  div input::-moz-range-thumb {
    width: 2rem;
    height: 2rem;
    background: var(--side);
  }
</style>
