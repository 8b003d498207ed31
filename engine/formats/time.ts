/* eslint-disable no-restricted-globals -- Date only converts here: it is never asked the time. */
import { z } from 'zod';

/** Milliseconds since 1970 as, for example, 2026-03-14T09:26:53.000Z. */
export function isoTime(time: number): string {
  return new Date(time).toISOString();
}

/** An ISO 8601 string in a file, and milliseconds since 1970 in the app. */
export const timeCodec = z.codec(
  z.iso.datetime({ offset: true }),
  z
    .int()
    .min(0)
    .max(Date.UTC(9999, 11, 31)),
  { decode: (text) => Date.parse(text), encode: isoTime },
);
