import type { SessionStore } from '../../db/history/sessions';
import type { Session } from '../../engine/games/session';
import type { Workers } from '../workers/workers';
import { LiveSession } from './live-session';

/** Where somebody plays: the window, or a device in the room. */
export interface Place {
  /** Throws if the session may not be opened there. */
  find(id: string): Session;
  workers: Pick<Workers, 'runPure'>;
}

/** Every session in play. One is live once, however many places show it, and until the last has left. */
export class Tables {
  private readonly live = new Map<string, { playing: LiveSession; places: Set<Place> }>();

  constructor(private readonly store: () => SessionStore) {}

  find(id: string): LiveSession | undefined {
    const playing = this.live.get(id)?.playing;
    return playing?.store === this.store() ? playing : undefined;
  }

  /** Afresh from the store. A place holds one session, or the two of a race. */
  open(place: Place, id: string): LiveSession {
    const session = place.find(id);
    const before = this.live.get(id);
    // Whatever the last table committed from here on would be a surprise to the new one.
    before?.playing.stopPlaying();
    this.leave(place, id, session.twin?.id);
    const playing = new LiveSession(session, this.store(), place.workers);
    this.live.set(id, { playing, places: new Set(before?.places).add(place) });
    return playing;
  }

  current(place: Place, id: string): LiveSession {
    return (this.live.get(id)?.places.has(place) && this.find(id)) || this.open(place, id);
  }

  leave(place: Place, ...kept: (string | undefined)[]): void {
    for (const [id, { playing, places }] of this.live) {
      if (kept.includes(id) || !places.delete(place) || places.size > 0) continue;
      playing.stop();
      this.live.delete(id);
    }
  }
}
