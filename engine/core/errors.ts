/** An error is a code and its values. Window and command line word it from `locales/en/errors.json`. */
import { IntlMessageFormat } from 'intl-messageformat';
import ENGLISH from '../../locales/en/errors.json' with { type: 'json' };
import type { Awaiting } from './game';

export type OurFile = 'session' | 'scenario' | 'lesson' | 'exhibit';
export type OtherFile = 'pgn' | 'csv' | 'pdf' | 'database' | 'archive';

/** What a field may hold. */
export type Allowed =
  | { type: 'integer' | 'string' | 'array'; min: number; max: number }
  | { type: 'choice' | 'object'; names: string }
  | { type: 'boolean' | 'other' };

export type MessageFault = {
  key: string;
  fault: 'notText' | 'tooLong' | 'syntax' | 'noOther' | 'unknownValue' | 'wrongUse';
  /** Of the value at fault. */
  name: string;
};

type Move = { move: string };
type Limit = { limit: number };
type Field = { field: string };

/** What the messages that have values must be given. */
interface Values {
  notDue: { awaiting: Awaiting };
  illegalMove: Move;
  notOnOffer: { offer: string; round: number; names: string };
  outOfReach: { offer: string };
  diceCount: { count: number; found: number };
  dieFace: Limit;
  wrongWinner: { end: string };
  tooManyCaptured: Limit & { needed: number };
  tooManyKept: Limit & { needed: number };
  cannotMate: { winner: string };
  notAllowed: Move;
  offBackRank: Move;
  passByChoice: Move;
  prefersNotTo: Move & { mover: string };
  mustRoll: { names: string };
  wrongChance: { chance: string };
  noRoomForBirth: Limit & { born: number; needed: number; found: number };
  tooLarge: Limit;
  tooDeep: Limit;
  tooManyEvents: Limit;
  notJson: { line: number };
  otherFile: { found: OtherFile };
  misplaced: { wanted: OurFile; found: OurFile };
  notOurs: { wanted: OurFile };
  newer: Limit & { found: number };
  malformed: Field & Limit & { fault: string };
  badValue: Field & Allowed & { found: string; nullable: boolean };
  unknownField: Field & { names: string };
  fieldTwice: Field;
  brokenMessage: MessageFault;
  fixedMessage: { key: string };
  imageTooLarge: Limit & { width: number; height: number };
  badLogo: { owner: string };
  badColour: { colour: string; fault: 'faint' | 'dark' | 'alike' };
  rowSum: { born: string; sum: number };
  noFolder: { path: string };
  sessionFull: Limit;
  nameTaken: { name: string };
  cannotListen: { address: string };
  tooManyCodes: { seconds: number };
}

type Key = keyof typeof ENGLISH;
type CodeOf<Each> = Each extends `error.${infer Code}` ? Code : never;
type Code = Exclude<CodeOf<Key>, 'inFile' | 'inEvent' | 'wholeFile'>;

/** `aside` is what a parser or the system said. Only the command line and the log show it. */
export type Reason = {
  [Each in Code]: { code: Each; aside?: string } & (Each extends keyof Values
    ? Values[Each]
    : unknown);
}[Code];

type Translate = (key: Key, values?: Record<string, string | number | boolean>) => string;

export const inEnglish: Translate = (key, values) =>
  String(new IntlMessageFormat(ENGLISH[key], 'en', undefined, { ignoreTag: true }).format(values));

export function wordReason(reason: Reason, t: Translate): string {
  const values =
    reason.code === 'badValue'
      ? { ...reason, field: reason.field || t('error.wholeFile'), missing: !reason.found }
      : reason;
  return t(`error.${reason.code}`, values);
}

/** An error that the user can be told about. Plain words are for faults that only a program can make. */
export class UserError extends Error {
  readonly reason?: Reason;

  constructor(why: Reason | string) {
    super(
      typeof why === 'string'
        ? why
        : wordReason(why, inEnglish) + (why.aside ? ` (${why.aside})` : ''),
    );
    if (typeof why !== 'string') this.reason = why;
  }
}

/** A record that cannot be read or replayed. */
export class RecordError extends UserError {
  override name = 'RecordError';
  /** The index of the event at fault, or null when the fault is not in an event. */
  readonly event: number | null;

  constructor(why: Reason | string, event: number | null = null) {
    super(why);
    this.event = event;
  }
}
