<script lang="ts">
  import { inAnyLanguage } from '../../../engine/exhibit/branding';
  import { logos } from '../../base/logos.svelte';
  import { t } from '../../base/messages';
  import { settings } from '../../base/settings.svelte';

  /** Beside something that names the museum already. */
  let { funderOnly }: { funderOnly?: boolean } = $props();

  const preferred = $derived([settings.language, ...settings.exhibit.languages]);
  const museum = $derived(inAnyLanguage(settings.voice.museum, preferred));
  const credit = $derived(inAnyLanguage(settings.voice.credit, preferred));
</script>

<!-- The museum at one end and its funder at the other. Nothing, if staff have set neither. -->
{#if logos.funder || credit.text || (!funderOnly && (logos.museum || museum.text))}
  <div class="credits">
    {#if !funderOnly && logos.museum}
      <img src={logos.museum} alt={museum.text || t('voice.logo.museum')} draggable="false" />
    {:else if !funderOnly && museum.text}
      <p class="museum" lang={museum.lang}><bdi>{museum.text}</bdi></p>
    {/if}
    <p class="credit" lang={credit.lang}><bdi>{credit.text}</bdi></p>
    {#if logos.funder}<img src={logos.funder} alt={t('voice.logo.funder')} draggable="false" />{/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 1em;
  }

  /* On a dark ground a logo has a plate, in the colour on which staff chose it. */
  img {
    flex: none;
    max-width: min(16em, 24%);
    height: 3.4em;
    padding: var(--plate-margin, 0);
    border-radius: var(--plate-margin, 0);
    background: var(--plate, none);
    object-fit: contain;
  }

  .museum {
    max-width: 38%;
    font: 600 1.2em / 1.15 var(--serif);
  }

  .credit {
    flex: 1;
    color: var(--ink-soft);
    font-size: 0.95em;
    line-height: 1.25;
    text-align: end;
    text-wrap: balance;
  }

  @container screen (width < 50rem) or (height < 50rem) {
    div {
      font-size: 0.8rem;
    }
  }
</style>
