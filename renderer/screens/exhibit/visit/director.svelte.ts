import { onMount } from 'svelte';
import { playSound } from '../../../base/sound';
import { watched, type Table } from '../../../table/table.svelte';
import { isSpeaking } from '../../../ui/speech/speech';
import { Director, type Cue, type Pacing } from './director';
import { markSeen } from './itinerary';

/** A table's director, for as long as the component that calls this is shown. */
export function directorOf(table: Table, pacing?: Pacing): Director {
  const keyOf = (cue: Cue): string => `seen ${cue} ${table.view.head.id}`;
  const director = watched(
    new Director(
      table,
      {
        seen: (cue) => sessionStorage.getItem(keyOf(cue)) !== null,
        saw(cue) {
          sessionStorage.setItem(keyOf(cue), 'yes');
          // The scenes `coin` and `dice` are for a visitor whose own life had none.
          markSeen(sessionStorage, cue);
        },
        sound: playSound,
        speaking: isSpeaking,
        // It is worded, and logged, like any other failure that nobody handles.
        report: (failure) => void Promise.reject(failure),
      },
      pacing,
    ),
  );
  onMount(() => () => director.close());
  return director;
}
