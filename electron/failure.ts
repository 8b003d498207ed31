import { z } from 'zod';
import { NewerDatabaseError } from '../db/database';
import { RecordError } from '../engine/games';

export type FailureCode =
  'disk-full' | 'read-only' | 'storage' | 'not-found' | 'invalid' | 'unexpected';

/** An error as it crosses to the window: a code for the catalogue, and the cause in English. */
export interface Failure {
  code: FailureCode;
  detail: string;
}

export class AppError extends Error {
  constructor(
    readonly code: FailureCode,
    detail: string,
  ) {
    super(detail);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The system's or SQLite's name for an error, if it has one. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

const SYSTEM_CODES: [RegExp, FailureCode][] = [
  // SHMSIZE is how a full disk shows when a database is opened.
  [/^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT)/, 'disk-full'],
  [/^(SQLITE_READONLY|SQLITE_CANTOPEN|EROFS|EACCES|EPERM)/, 'read-only'],
  [/^SQLITE_/, 'storage'],
];

export function describeFailure(error: unknown): Failure {
  if (error instanceof AppError) return { code: error.code, detail: error.message };
  if (error instanceof z.ZodError) return { code: 'invalid', detail: z.prettifyError(error) };
  if (error instanceof RecordError || error instanceof NewerDatabaseError) {
    return { code: 'invalid', detail: error.message };
  }
  const code = SYSTEM_CODES.find(([pattern]) => pattern.test(codeOf(error)))?.[1] ?? 'unexpected';
  return { code, detail: messageOf(error) };
}

/** An outcome that can leave a thread, which a thrown error cannot without losing its code. */
export type Settled<Value> = { value: Value } | { failure: Failure };

export function settle<Value>(work: () => Value): Settled<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return { failure: describeFailure(error) };
  }
}

export function unsettle<Value>(settled: Settled<Value>): Value {
  if ('failure' in settled) throw new AppError(settled.failure.code, settled.failure.detail);
  return settled.value;
}
