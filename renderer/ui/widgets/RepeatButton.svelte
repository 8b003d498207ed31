<script lang="ts">
  import Repeat from '@lucide/svelte/icons/repeat';
  import { t } from '../../base/messages';
  import { speech } from '../../base/settings.svelte';
  import { repeatSpeech } from '../speech/speech';
  import Button from './Button.svelte';
</script>

{#if speech.on}<Button icon={Repeat} label={t('speech.repeat')} onclick={repeatSpeech} />{/if}
