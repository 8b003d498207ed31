<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Hand from '@lucide/svelte/icons/hand';
  import Scale from '@lucide/svelte/icons/scale';
  import type { TurningPoint } from '../../engine/review/turning-points';

  let { cause }: { cause: TurningPoint['cause'] } = $props();

  const LOOKS = {
    rules: [Scale, 'var(--entropy)'],
    luck: [Dices, 'var(--luck)'],
    choices: [Hand, 'var(--xin)'],
  } as const;
  const [Icon, color] = $derived(LOOKS[cause]);
</script>

<Icon {color} />
