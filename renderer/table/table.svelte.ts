import { onMount, untrack } from 'svelte';
import type { Seat } from '../../electron/play/live-session';
import { call } from '../base/api';
import { pairNews } from '../base/pair.svelte';
import { orGoHome } from '../base/router.svelte';
import { settings, reducedMotion } from '../base/settings.svelte';
import { playSound } from '../base/sound';
import { loadViews, presenterOf } from './presenter';
import { isSpeaking } from '../ui/speech/speech';
import { Table } from './table';
import { showOnWall } from './wall.svelte';

export type { Table };

/** Makes each public field of a plain object one that the screen follows. */
export function watched<Plain extends object>(object: Plain): Plain {
  for (const [field, initial] of Object.entries(object)) {
    let value = $state.raw(initial);
    Object.defineProperty(object, field, { get: () => value, set: (next) => (value = next) });
  }
  return object;
}

/** A table in the window, until `close`. */
function openTable(view: Seat): { table: Table; close: () => void } {
  const { id } = view.head;
  const table = watched(
    new Table(view, {
      act: (at, intent) => call('play.act', { id, at, intent }),
      hint: () => call('play.hint', id),
      takeBack: () => call('play.takeBack', id),
      setUnaided: (unaided) => call('play.unaided', { id, unaided }),
      stop: () => void call('play.stop', id),
      sound: playSound,
      reducedMotion: reducedMotion,
      speaking: isSpeaking,
      game: presenterOf(view.story),
    }),
  );

  // A time-lapse outlives a reload of the window, though not leaving the table.
  const key = `lapse ${id}`;
  const lapse = sessionStorage.getItem(key);
  if (lapse === 'round' || lapse === 'life') table.playOn(lapse);

  const stopEffects = $effect.root(() => {
    showOnWall(table);
    $effect(() => {
      const game = pairNews().pair?.game;
      if (game?.id === id) untrack(() => table.hear(game.at));
    });
    $effect(() => {
      if (table.lapse) sessionStorage.setItem(key, table.lapse);
      else sessionStorage.removeItem(key);
    });
    $effect(() => {
      const { autoRoll } = settings;
      untrack(() => table.rollForMe(autoRoll));
    });
  });

  function close(): void {
    stopEffects();
    sessionStorage.removeItem(key);
    table.close();
  }
  return { table, close };
}

/** The table of a saved session, once it has opened, for as long as the calling component is shown. */
export function sitAt(id: () => string): { readonly table: Table | undefined } {
  let table = $state.raw<Table>();
  onMount(() => {
    let left = false;
    let close: (() => void) | undefined;
    void orGoHome(call('play.open', id())).then(async (view) => {
      await loadViews(view.story.game);
      if (!left) ({ table, close } = openTable(view));
    });
    return () => {
      left = true;
      close?.();
    };
  });
  return {
    get table() {
      return table;
    },
  };
}
