<script lang="ts">
  import { t } from '../../../base/messages';
  import RealLives from '../../../ui/real-lives/RealLives.svelte';
  import type { ModelHundred } from '../../../ui/real-lives/wording';
  import Frame from './Frame.svelte';
  import type { PageProps } from './page';

  interface Props extends Pick<PageProps, 'next' | 'back'> {
    model: ModelHundred[];
    /** Whether it begins with the answer. */
    shown?: boolean;
  }

  let { model, shown = false, next, back }: Props = $props();
  let frame: Frame;
</script>

<Frame
  bind:this={frame}
  title={t('real.title')}
  lead={t('real.lead')}
  next={shown ? next : { label: t('real.show'), run: () => (shown = true) }}
  {back}
>
  <div class="room">
    <div><RealLives {model} controls="guesses" bind:shown onshown={() => frame.focusNext()} /></div>
  </div>
</Frame>

<style>
  .room {
    display: grid;
    flex: 1;
    align-content: center;
    container-type: size;
  }

  .room > div {
    font-size: min(100cqw / 35, 100cqh / 22);
  }

  @container screen (orientation: portrait) {
    .room {
      flex: 0 0 56cqh;
    }

    .room > div {
      font-size: min(100cqw / 26, 100cqh / 28);
    }
  }
</style>
