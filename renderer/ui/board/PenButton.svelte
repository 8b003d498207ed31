<script lang="ts">
  import PenLine from '@lucide/svelte/icons/pen-line';
  import { t } from '../../base/messages';
  import Button from '../widgets/Button.svelte';

  interface Props {
    pen: boolean;
    onchange: (pen: boolean) => void;
    kind?: 'tile';
  }

  let { pen, onchange, kind }: Props = $props();
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && onchange(false)} />

<Button
  {kind}
  iconOnly={!kind}
  icon={PenLine}
  label={t('play.pen')}
  aria-pressed={pen}
  data-tool
  onclick={() => onchange(!pen)}
/>
