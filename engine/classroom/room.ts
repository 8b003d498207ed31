/** The room: what passes between a student's browser and the teacher's computer, and what the teacher sees. */
import { z } from 'zod';
import { matchSchema, placeSchema, type Connection, type MatchView, type PairNews } from './pair';

export const JOIN_DIGITS = 6;
/** The page is at `/`. A QR code adds the joining code to the address, as `/#123456`. */
export const SOCKET_PATH = '/socket';
/** A device pings this often, in milliseconds. Either side gives up on a link after `SILENCE`. */
export const HEARTBEAT = 5000;
export const SILENCE = 3 * HEARTBEAT;

/** Where a team is: voting, choosing and predicting; playing or watching; answering; handed in. */
const TEAM_STEPS = ['begin', 'work', 'answer', 'done'] as const;
export type TeamStep = (typeof TEAM_STEPS)[number];
export const holdSchema = z.enum(TEAM_STEPS).exclude(['done']);

export function isPast(step: TeamStep, other: TeamStep): boolean {
  return TEAM_STEPS.indexOf(step) > TEAM_STEPS.indexOf(other);
}

/** What the teacher imposes. A call that a pause or a hold forbids is answered once it is lifted. */
export interface Controls {
  paused: boolean;
  /** Nobody goes on beyond this step. */
  hold: z.infer<typeof holdSchema> | null;
  /** `left` is in milliseconds, at the time of sending, since no two clocks agree. It only shows. */
  timer: { seconds: number; left: number } | null;
  /** No new teams. One whose device has died can still come back by its code. */
  doorClosed: boolean;
}

/** Every link begins with `join` or `hello`, and makes no call until it is welcomed. */
export const fromDeviceSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('join'), code: z.string().max(40) }),
  z.object({ type: z.literal('hello'), token: z.string().max(100) }),
  /** Numbers rise. A call with no answer is sent again under its number, and acts once. */
  z.object({
    type: z.literal('call'),
    n: z.int().min(1),
    name: z.string().max(60),
    payload: z.unknown().optional(),
  }),
  z.object({ type: z.literal('ping') }),
]);
export type FromDevice = z.infer<typeof fromDeviceSchema>;

/**
 * Why a device is out. Its token is dead, and it should forget everything: its team `left` or handed in,
 * was `removed`, or `moved` to another device; the room has `closed`; or the token is `unknown`.
 * After `replaced` the token lives on in another tab, so this one must not reconnect. After `removed`
 * it opens nothing, but a `hello` with it waits to be welcomed if the team is brought back.
 */
export type Ending = 'left' | 'removed' | 'moved' | 'closed' | 'unknown' | 'replaced';

export type ToDevice<Failure> =
  /** `last` is the highest number that the token has used. `controls` follows at once. */
  | { type: 'welcome'; token: string; last: number }
  /** To `join`, which may be tried again on the same link; or to a message that breaks a limit. */
  | { type: 'refused'; failure: Failure }
  | ({ type: 'answer'; n: number } & ({ value?: unknown } | { failure: Failure }))
  | { type: 'broadcast'; topic: string; news: unknown }
  /** `waiting`: this device is paused, or has reached the hold, so its screen should be covered. */
  | { type: 'controls'; controls: Controls; waiting: boolean }
  /** Someone else has changed this team or its life, so the screen should be read afresh. */
  | { type: 'stale' }
  | { type: 'pair'; news: PairNews }
  /** To `hello`. The link stays open, and `welcome` follows if the team is brought back. */
  | { type: 'removed' }
  /** The link is closed after this. */
  | { type: 'ended'; why: Ending }
  | { type: 'pong' };

export interface TeamView {
  id: string;
  /** `teamLabel`, which is all that a projector may show. */
  label: string;
  nicknames: string[];
  /** What reopens its work on another device. */
  code: string;
  /** `none`: it has no device, having left, or worked at a kiosk. */
  connection: Connection;
  step: TeamStep;
  /** It has reached the teacher's hold, and waits there. */
  held: boolean;
  /** Its latest life or game. Bartleby Chess has no round or wealth. */
  life: {
    id: string;
    fen: string;
    round: number | null;
    wealth: number | null;
    /** Its wealth in the first round. */
    born: number | null;
    status: string;
  } | null;
  /** When it last did anything, by this computer's clock. */
  activeAt: number;
}

export interface RoomView {
  /** Null between friends, outside any lesson. */
  lesson: { id: string; title: string; group: string } | null;
  /** The friends' game. */
  match: MatchView | null;
  /** Such as `http://192.168.1.20:8420`, the likeliest first. Empty if there is no network. */
  addresses: { url: string; adapter: string; virtual: boolean }[];
  /** The first address is not the one that the room opened with. */
  addressChanged: boolean;
  code: string;
  openedAt: number;
  controls: Controls;
  /** Whether any other computer has fetched the page. If none has, the network is in the way. */
  reached: boolean;
  /** Devices that are in, but have no team yet. */
  arriving: number;
  teams: TeamView[];
  /** Teams that were removed, and can be brought back. */
  removed: Pick<TeamView, 'id' | 'label' | 'nicknames'>[];
  /** Rises with each vote, prediction or answer, so a screen knows when to read the debrief again. */
  said: number;
}

/** What is stored of an open room, so that it can be reopened after a power cut. */
export const roomRecordSchema = z.object({
  lesson: z.string().nullable(),
  match: matchSchema.optional(),
  code: z.string(),
  port: z.int(),
  /** The address that the class was first given. */
  url: z.string(),
  openedAt: z.number(),
  paused: z.boolean(),
  hold: holdSchema.nullable(),
  timer: z.object({ seconds: z.int(), endsAt: z.number() }).nullable(),
  doorClosed: z.boolean(),
});
export type RoomRecord = z.infer<typeof roomRecordSchema>;

/** Stored under a hash of the device's token. */
export const deviceRecordSchema = z.object({
  team: z.string().nullable(),
  /** Set if it is one of two that play each other. */
  place: placeSchema.optional(),
  /** The numbers of its latest calls that changed its team. */
  acted: z.array(z.int()),
});
export type DeviceRecord = z.infer<typeof deviceRecordSchema>;
