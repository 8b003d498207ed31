import { z } from 'zod';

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

const SYSTEM_CODES: [RegExp, FailureCode][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'disk-full'],
  [/^(SQLITE_READONLY|SQLITE_CANTOPEN|EROFS|EACCES|EPERM)/, 'read-only'],
  [/^SQLITE_/, 'storage'],
];

export function describeFailure(error: unknown): Failure {
  if (error instanceof AppError) return { code: error.code, detail: error.message };
  if (error instanceof z.ZodError) return { code: 'invalid', detail: z.prettifyError(error) };
  const system = error instanceof Error && 'code' in error ? String(error.code) : '';
  const code = SYSTEM_CODES.find(([pattern]) => pattern.test(system))?.[1] ?? 'unexpected';
  return { code, detail: messageOf(error) };
}
