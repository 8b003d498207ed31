import { opponent, SIDES, type Side } from '../../engine/chess/pieces';
import {
  sideAt,
  toAct,
  type Connection,
  type Match,
  type MatchView,
  type PairNews,
  type PairPlace,
  type PairView,
  type Proposal,
} from '../../engine/classroom/pair';
import { lifeIds } from '../../engine/classroom/team';
import { countThrows, summaryOf } from '../../engine/games/summary';
import type { Context } from '../app/context';
import { findSession } from '../app/sessions';
import type { Device } from '../gateway/clients';
import type { LiveSession } from '../play/live-session';
import type { Place } from '../play/tables';

/** A device, as far as pairs are concerned. */
interface Attendee extends Device {
  readonly link?: { open: boolean };
  readonly seeking?: { code: string };
}

/** What two devices share. It keeps their session live, so that looking at it is cheap. */
interface Sitting extends Place {
  /** It lapses when the game moves on from `moment`. */
  proposal?: { kind: Proposal; by: PairPlace | null; moment: string };
}

function connectionOf(member: Attendee | undefined): Connection {
  return member ? (member.link?.open ? 'connected' : 'dropped') : 'none';
}

/** Who plays whom from two devices, and what they have proposed. Friends are the pair with no team. */
export class Pairs<Member extends Attendee> {
  private readonly sittings = new Map<string | null, Sitting>();

  constructor(
    private readonly context: Context,
    private readonly room: { readonly match?: Match; readonly students: Member[] },
  ) {}

  partnerOf({ team, place }: Device): Member | undefined {
    return place === null ? undefined : this.holderOf(team, place === 0 ? 1 : 0);
  }

  holderOf(team: string | null, place: PairPlace): Member | undefined {
    return this.room.students.find((each) => each.team === team && each.place === place);
  }

  /** Undefined unless the device holds one side of that session. */
  sideIn({ team, place }: Device, id: string): Side | undefined {
    const { match } = this.room;
    const lives = team === null ? [match?.id, match?.before] : lifeIds(team);
    if (place === null || !lives.includes(id)) return undefined;
    return sideAt(place, (match?.swaps ?? 0) + lives.indexOf(id));
  }

  /** The pair's latest game. `afresh` after it has been changed in the store. */
  gameOf(team: string | null, afresh = false): LiveSession | undefined {
    const { store, tables } = this.context;
    const ids = team === null ? [this.room.match?.id ?? ''] : lifeIds(team);
    const id = ids.findLast((each) => store.sessions.statusOf(each));
    if (id === undefined) return undefined;
    const sitting = this.sittingOf(team);
    return afresh ? tables.open(sitting, id) : tables.current(sitting, id);
  }

  /** True if the other has already asked for it. If not, they are asked. */
  agrees({ team, place }: Device, kind: Proposal): boolean {
    const standing = this.proposalOf(team);
    const agreed = standing?.kind === kind && standing.by !== place;
    this.sittingOf(team).proposal = agreed
      ? undefined
      : { kind, by: place, moment: this.momentOf(team) };
    return agreed;
  }

  withdraw({ team }: Device): void {
    this.sittingOf(team).proposal = undefined;
  }

  newsFor(member: Member): PairNews {
    const { place } = member;
    return {
      friends: member.lesson === null,
      pair: place === null ? null : this.viewFor(member, place),
      match: place === null ? this.matchView() : null,
      code: member.seeking?.code ?? null,
    };
  }

  matchView(): MatchView | null {
    const { match } = this.room;
    const live = match && this.gameOf(null);
    if (!live) return null;
    const { id, setup, players, events } = live.session;
    const view = live.view(events.length - 1);
    const { status, round } = summaryOf(view.story, countThrows([]));
    const [white, black] = SIDES.map((side) =>
      connectionOf(this.holderOf(null, sideAt(0, match.swaps) === side ? 0 : 1)),
    );
    const frame = view.frames[view.frames.length - 1];
    const connections = { white, black };
    return { id, setup, players, status, round, frame, connections, toAct: toAct(view) };
  }

  /** Lets go of the sessions of pairs that have left, or with `all` of every one. */
  tidy(all = false): void {
    for (const [team, sitting] of this.sittings) {
      const used = team === null || this.holderOf(team, 0) || this.holderOf(team, 1);
      if (used && !all) continue;
      this.context.tables.leave(sitting);
      this.sittings.delete(team);
    }
  }

  private viewFor(member: Member, place: PairPlace): PairView {
    const team = this.context.store.teams.find(member.team ?? '');
    const live = this.gameOf(member.team);
    const side = live && this.sideIn(member, live.session.id);
    const proposal = this.proposalOf(member.team);
    const name = team
      ? team.students[1 - place].name
      : side && live.session.players[opponent(side)].name;
    const voted = team?.students.every(({ voteBefore }) => voteBefore);
    return {
      place,
      other: { name: name ?? '', connection: connectionOf(this.partnerOf(member)) },
      proposal: proposal ? { kind: proposal.kind, mine: proposal.by === place } : null,
      stage: JSON.stringify([team?.edits.setup, team?.begun, voted]),
      game: side
        ? {
            id: live.session.id,
            at: live.session.events.length,
            edition: JSON.stringify([live.session.tookBack?.count, live.session.players]),
            side,
            toAct: toAct(live.view(Infinity)),
          }
        : null,
    };
  }

  private sittingOf(team: string | null): Sitting {
    const { context, sittings } = this;
    const sitting = sittings.get(team) ?? {
      find: (id: string) => findSession(context, id),
      workers: context.moveWorkers,
    };
    sittings.set(team, sitting);
    return sitting;
  }

  /** Nobody is held to a start that their partner has changed since, either. */
  private momentOf(team: string | null): string {
    const { id, events, tookBack } = this.gameOf(team)?.session ?? {};
    const starts = this.context.store.teams.find(team ?? '')?.edits.setup;
    return [id, events?.length, tookBack?.count, starts].join();
  }

  proposalOf(team: string | null): Sitting['proposal'] {
    const { proposal } = this.sittingOf(team);
    return proposal && proposal.moment === this.momentOf(team) ? proposal : undefined;
  }
}
