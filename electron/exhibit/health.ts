/** How an exhibit is doing: what is known, and what to make of it. The staff screen and `status` share this. */
import { z } from 'zod';
import type { Finding, Level } from '../../engine/exhibit/health';
import { hoursSchema, type Hours } from '../../engine/exhibit/hours';
import { isOpen, lastOpening, nextOpening } from './opening-hours';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** After opening, while staff are still switching things on. */
const WARMING_UP = 15 * MINUTE;
/** Of an opening, before no visitor at all suggests a dead screen. */
const QUIET = 4 * HOUR;
const LOW_DISK = 500e6;
const MANY_RESTARTS = 3;

/** Times are milliseconds since 1970. */
export const factsSchema = z.object({
  hours: hoursSchema.nullable(),
  /** Since when it has been an exhibit. Null if it is not one now. */
  since: z.number().nullable(),
  resting: z.boolean(),
  hasPin: z.boolean(),
  backup: z.object({ at: z.number().nullable(), failing: z.boolean(), repaired: z.boolean() }),
  freeBytes: z.number(),
  wall: z.enum(['none', 'showing', 'missing']),
  /** The languages on offer that have no voice. Null until the window has looked. */
  voiceless: z.array(z.string()).nullable(),
  printer: z.enum(['none', 'ready', 'missing', 'stopped', 'failed']),
  restarts: z.array(z.number()),
  /** When a visitor last began a game. */
  touched: z.number().nullable(),
});
export type Facts = z.infer<typeof factsSchema>;

export function finding(level: Level, code: Finding['code'], more: Partial<Finding> = {}): Finding {
  return { subject: code.split('.')[0] as Finding['subject'], level, code, ...more };
}

/** Whether visitors are expected, and everything has had time to be switched on. */
export function isInService(hours: Hours | null, now: number): boolean {
  return isOpen(hours, now) && isOpen(hours, now - WARMING_UP);
}

/** Being switched off for the night and on again is not a restart. */
export function isRestart(hours: Hours | null, lastAlive: number, now: number): boolean {
  if (!hours) return Math.abs(now - lastAlive) < HOUR;
  const opening = lastOpening(hours, now);
  return opening !== undefined && lastAlive >= opening.from && now < opening.to;
}

function app({ hours, since, resting }: Facts, now: number): Finding {
  if (since === null) return finding('idle', 'app.desk');
  if (!resting) return finding('ok', 'app.running');
  const at = hours ? nextOpening(hours, now) : undefined;
  return at ? finding('ok', 'app.resting', { at }) : finding('idle', 'app.shut');
}

/** At a desk there is still time, since opening the exhibit asks for one. */
function pin({ hasPin, since }: Facts): Finding {
  if (hasPin) return finding('ok', 'pin.set');
  return finding(since === null ? 'idle' : 'attention', 'pin.missing');
}

/** An old backup is no fault, since none is made while nothing changes. */
function backup({ backup: { at, failing, repaired } }: Facts): Finding {
  if (failing) return finding('attention', 'backup.failing');
  if (repaired) return finding('attention', 'backup.repaired');
  return at === null ? finding('idle', 'backup.none') : finding('ok', 'backup.made', { at });
}

function disk({ freeBytes }: Facts): Finding {
  return freeBytes < LOW_DISK
    ? finding('attention', 'disk.low', { count: Math.floor(freeBytes / 1e6) })
    : finding('ok', 'disk.free', { count: Math.floor(freeBytes / 1e8) / 10 });
}

/** A projector or a printer may be switched off for the night. */
function whenNeeded({ hours }: Facts, now: number): Level {
  return isInService(hours, now) ? 'attention' : 'idle';
}

function wall(facts: Facts, now: number): Finding {
  const level = { none: 'idle', showing: 'ok', missing: whenNeeded(facts, now) } as const;
  return finding(level[facts.wall], `wall.${facts.wall}`);
}

function speech({ voiceless }: Facts): Finding {
  if (voiceless === null) return finding('idle', 'speech.unknown');
  return voiceless.length > 0
    ? finding('attention', 'speech.missing', { languages: voiceless })
    : finding('ok', 'speech.ready');
}

function printer(facts: Facts, now: number): Finding {
  const level = { none: 'idle', ready: 'ok' } as Partial<Record<Facts['printer'], Level>>;
  return finding(level[facts.printer] ?? whenNeeded(facts, now), `printer.${facts.printer}`);
}

function restarts(facts: Facts, now: number): Finding {
  const count = facts.restarts.filter((at) => Math.abs(now - at) < DAY).length;
  if (count >= MANY_RESTARTS) return finding('attention', 'restarts.many', { count });
  return count > 0 ? finding('ok', 'restarts.few', { count }) : finding('ok', 'restarts.none');
}

/** Without hours nobody can tell a quiet day from a closed one, so there is no alarm. */
function visitors({ hours, since, touched }: Facts, now: number): Finding {
  const opening = hours ? lastOpening(hours, now) : undefined;
  const opened = opening && now < opening.to ? opening.from : Infinity;
  const today = Math.min(opened, new Date(now).setHours(0, 0, 0, 0));
  if (touched !== null && touched >= today) return finding('ok', 'visitors.seen', { at: touched });
  return since !== null && now - Math.max(opened, since) >= QUIET
    ? finding('attention', 'visitors.none')
    : finding('idle', 'visitors.notYet');
}

export function judgeHealth(facts: Facts, now: number): Finding[] {
  const judges = [app, pin, backup, disk, wall, speech, printer, restarts, visitors];
  return judges.map((judge) => judge(facts, now));
}
