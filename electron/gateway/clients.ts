import type { EventEmitter } from 'node:events';
import type { Side } from '../../engine/chess/pieces';
import type { PairPlace, Proposal } from '../../engine/classroom/pair';
import type { Team } from '../../engine/classroom/team';
import { reaches, type Rank } from '../base/rank';
import type { Workers } from '../workers/workers';
import { HEARD_BY, type Broadcasts } from './broadcasts';

/** A browser in the room. Its rank is `student`, which stands outside the others. */
export interface Device {
  /** The room's lesson, and the device's own team. */
  readonly lesson: string | null;
  readonly team: string | null;
  /** Set if it is one of two that play each other. */
  readonly place: PairPlace | null;
  /** `reset`: it has gone, or has long been still, and whatever it began must stop. */
  readonly events: EventEmitter<{ reset: [] }>;
  /** Its share of the threads that think of moves. */
  readonly workers: Pick<Workers, 'runPure'>;
  mayOpen(session: string): boolean;
  /** The side that it holds, if it is one of two. */
  sideIn(session: string): Side | undefined;
  /** True if it has no partner, or its partner has asked for this too. If not, the partner is asked. */
  agrees(proposal: Proposal): boolean;
  /** Whether its partner's device has yet to leave. */
  readonly accompanied: boolean;
  /** Throws if the room will not have that team on this device. Null ends its token. */
  sit(team: Team | null, how?: 'new', place?: PairPlace): void;
}

/** Whoever may make requests and hear broadcasts, however they are connected. */
export interface Client {
  /** Asked each time, since it changes with a lock or a PIN. */
  rank(): Rank | 'student';
  device?: Device;
  send(topic: keyof Broadcasts, payload: unknown): void;
}

export class Clients {
  readonly connected = new Set<Client>();

  broadcast<Topic extends keyof Broadcasts>(topic: Topic, payload: Broadcasts[Topic]): void {
    for (const client of this.connected) {
      // A student hears only what a handler sends to that student.
      const rank = client.rank();
      if (rank !== 'student' && reaches(rank, HEARD_BY[topic])) client.send(topic, payload);
    }
  }
}
