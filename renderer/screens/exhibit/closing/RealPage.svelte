<script lang="ts">
  import { t } from '../../../base/messages';
  import RealLives from '../../../ui/real-lives/RealLives.svelte';
  import type { ModelHundred } from '../../../ui/real-lives/wording';
  import Fitted from './Fitted.svelte';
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
  <Fitted wide={[35, 22]} tall={[26, 28]}>
    <RealLives {model} controls="guesses" bind:shown onshown={() => frame.focusNext()} />
  </Fitted>
</Frame>
