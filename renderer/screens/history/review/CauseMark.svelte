<script lang="ts">
  import Coins from '@lucide/svelte/icons/coins';
  import Cpu from '@lucide/svelte/icons/cpu';
  import Dices from '@lucide/svelte/icons/dices';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import Hand from '@lucide/svelte/icons/hand';
  import Handshake from '@lucide/svelte/icons/handshake';
  import type { Cause } from './wording';

  let { cause }: { cause: Cause } = $props();

  const LOOKS = {
    hand: [Hand, 'var(--xin)'],
    computer: [Cpu, 'var(--entropy)'],
    coin: [Coins, 'var(--luck)'],
    dice: [Dices, 'var(--luck)'],
    refusals: [Ellipsis, 'var(--luck)'],
    round: [Grid, 'var(--ink-soft)'],
    agreement: [Handshake, 'var(--ink-soft)'],
  } as const;
  const [Icon, color] = $derived(LOOKS[cause]);
</script>

<Icon {color} />
