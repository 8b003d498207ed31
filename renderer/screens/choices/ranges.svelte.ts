import type { Ranges } from '../../../engine/simulation/ways';
import { call } from '../../base/api';

/** A life's ranges, asked for again until they settle, for as long as the calling component is shown. */
export function followRanges(id: () => string | undefined): { readonly ranges?: Ranges } {
  let ranges = $state.raw<Ranges>();
  const life = $derived(id());
  $effect(() => {
    let left = false;
    async function follow(life: string): Promise<void> {
      const found = await call('ways.ranges', life);
      if (left) return;
      ranges = found;
      if (!found.settled) return follow(life);
    }
    if (life) void follow(life);
    return () => (left = true);
  });
  return {
    get ranges() {
      return ranges;
    },
  };
}
