<!-- The society itself, apart from any page. A visitor may use all of it but `onopen`. -->
<script lang="ts">
  import { t } from '../../../base/messages';
  import RiggedButton from '../../../ui/odds/RiggedButton.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import Family from './Family.svelte';
  import Findings from './Findings.svelte';
  import type { SocietyModel } from './model.svelte';
  import Picture from './Picture.svelte';
  import TaxSlider from './TaxSlider.svelte';

  /** `onopen` opens a life of the followed family. */
  let { model, onopen }: { model: SocietyModel; onopen?: (generation: number) => void } = $props();

  $effect(() => model.follow());
</script>

<div class="society" data-finished={model.finished}>
  <div class="stage">
    <Picture {model} />
    {#if !model.running && !model.finished}
      <div class="start">
        <Button
          label={t(model.settings[0].society.length > 0 ? 'society.resume' : 'society.run')}
          onclick={() => model.run()}
        />
      </div>
    {/if}
  </div>
  <div class="tax"><TaxSlider {model} /></div>
  <div class="findings"><Findings settings={model.settings} /></div>
  <div class="family"><Family {model} {onopen} /></div>
  <div class="note">
    <p class="quiet">{t('society.unit')} <strong>{t('model')}</strong></p>
    <RiggedButton />
  </div>
</div>

<style>
  .society {
    display: grid;
    flex: 1;
    grid-template:
      'stage findings' 1fr
      'family tax' auto
      'note tax' auto / minmax(0, 1fr) 22rem;
    gap: 0.6rem 1.6rem;
  }

  .stage {
    position: relative;
    grid-area: stage;
  }

  .start {
    position: absolute;
    top: 50%;
    left: 55%;
    font-size: 1.4rem;
    translate: -50% -50%;
  }

  .tax {
    grid-area: tax;
    align-self: end;
  }

  .findings {
    grid-area: findings;
  }

  .family {
    grid-area: family;
  }

  .note {
    display: flex;
    grid-area: note;
    align-items: center;
    gap: 1rem;
  }

  @container screen (width < 66rem) {
    .society {
      grid-template: 'stage' 1fr 'tax' 'findings' 'family' 'note' / minmax(0, 1fr);
      gap: 1.2rem;
    }
  }

  @container screen (width < 40rem) or (height < 36rem) {
    .stage {
      min-height: 19rem;
    }
    .note {
      flex-wrap: wrap;
    }
  }
</style>
