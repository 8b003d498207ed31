import type { CitizensFrame } from '../../engine/citizens/story';
import { wallViewAt, type WallView } from '../../engine/exhibit/wall-view';
import { isLife } from '../../engine/games/lives';
import { call } from '../base/api';
import { mode } from '../base/settings.svelte';
import type { Table } from './table';

/** Milliseconds. The wall follows this far behind, so that it never delays the visitor's own board. */
const LAG = 120;

let inAir = $state(false);

/** For a component that stages throws itself: the wall waits while `flying` says that one is. */
export function holdWall(flying: () => boolean): void {
  $effect(() => {
    inAir = flying();
    return () => (inAir = false);
  });
}

function send(view: WallView | null): void {
  // The main process logs a failure, and a visitor could do nothing about it.
  call('wall.show', view).catch(() => undefined);
}

/** Tells the wall what has been seen at a table, for as long as the calling effects live. */
export function showOnWall(table: Table): void {
  if (mode.device) return;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const seen = $derived.by(() => {
    const spinning = table.frame.event?.type === 'coin' && table.dwell > 0;
    return Math.min(table.told, table.cursor - Number(spinning || inAir));
  });

  function tell(): void {
    timer = undefined;
    const { story } = table.view;
    if (isLife(story)) send(wallViewAt(story, table.frames as CitizensFrame[], seen));
  }

  $effect(() => {
    if (seen >= 0) timer ??= setTimeout(tell, LAG);
  });
  $effect(() => () => {
    clearTimeout(timer);
    send(null);
  });
}
