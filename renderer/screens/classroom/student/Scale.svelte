<!-- A slider from 0 to 100 that suggests no answer: it has no handle until it is touched. -->
<script lang="ts">
  import { t } from '../../../base/messages';

  interface Props {
    label: string;
    value?: number;
    step?: number;
    words: (value: number) => string;
    onchoose: (value: number) => void;
  }

  let { label, value, step = 1, words, onchoose }: Props = $props();
  const id = $props.id();
  /** Under the finger. It is stored when let go. */
  let held = $derived(value);
  const shown = $derived(held === undefined ? t('team.unset') : words(held));

  function choose({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    held = currentTarget.valueAsNumber;
    if (held !== value) onchoose(held);
  }
</script>

<div class={{ unset: held === undefined }}>
  <label class="lead" for={id}>{label}</label>
  <strong aria-hidden="true">{shown}</strong>
  <!-- A press on the very middle changes nothing, so it is heard as the finger lifts. -->
  <input
    {id}
    type="range"
    min="0"
    max="100"
    {step}
    value={held ?? 50}
    aria-valuetext={shown}
    oninput={({ currentTarget }) => (held = currentTarget.valueAsNumber)}
    onchange={choose}
    onpointerup={choose}
  />
  <p class="quiet" aria-hidden="true"><span>{words(0)}</span><span>{words(100)}</span></p>
</div>

<style>
  div {
    display: grid;
  }

  strong {
    margin-top: 0.5rem;
    color: var(--xin);
    font: 600 2.8rem / 3.4rem var(--serif);
    text-align: center;
  }

  .unset strong {
    color: var(--ink-soft);
    font: italic 400 1.2rem / 3.4rem var(--serif);
  }

  div input {
    background-size: 100% 0.45rem;
  }

  div input::-webkit-slider-thumb {
    width: 1.8rem;
    height: 1.8rem;
  }

  div input::-moz-range-thumb {
    width: 1.8rem;
    height: 1.8rem;
  }

  .unset input::-webkit-slider-thumb {
    opacity: 0;
  }

  .unset input::-moz-range-thumb {
    opacity: 0;
  }

  p {
    display: flex;
    justify-content: space-between;
  }
</style>
