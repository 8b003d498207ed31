import { RecordError } from '../core/errors';
import { rejectOtherFormat } from './kinds';

/** A byte-order mark, or a `{`, as the first two bytes. */
const UTF_16: Record<string, string> = {
  '255,254': 'utf-16le',
  '123,0': 'utf-16le',
  '254,255': 'utf-16be',
  '0,123': 'utf-16be',
};

/**
 * A file's bytes as text, from UTF-8 or UTF-16. A code page is refused, since nothing in a file
 * says which it is: the same bytes are Dvořák in Prague and Dvoøák in Oslo.
 */
export function decode(bytes: Uint8Array): string {
  rejectOtherFormat(bytes);
  const decoder = new TextDecoder(UTF_16[bytes.subarray(0, 2).join()], { fatal: true });
  try {
    // As a stream, so that a file cut within a letter is found to be cut.
    return decoder.decode(bytes, { stream: true });
  } catch {
    throw new RecordError({ code: 'unknownEncoding' });
  }
}
