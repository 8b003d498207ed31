/** Bytes into text, however an editor saved them. The libraries are large, so they load on first use. */
import { RecordError, type OtherFile } from '../../engine/core/refusal';

const READ_AS = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];

/** iconv-lite settles UTF-16's byte order itself, and jschardet has no name for UTF-16 that is mostly not Latin. */
const DECODERS = new Map([
  ['ascii', 'utf8'],
  ['utf-8', 'utf8'],
  ['cp1252', 'cp1252'],
]);

const NOT_TEXT = new Map<string | null, OtherFile>([
  ['application/zip', 'archive'],
  ['application/x-sqlite3', 'database'],
  ['application/pdf', 'pdf'],
]);

async function detect(
  bytes: Uint8Array,
): Promise<{ encoding: string | null; mimeType: string | null }> {
  const { chardet } = await import('jschardet');
  return chardet.detect(bytes, {
    includeEncodings: READ_AS,
    maxBytes: Math.max(1, bytes.length),
    compatNames: false,
  });
}

/** What kind of file begins with these bytes. */
export async function mediaTypeOf(bytes: Uint8Array): Promise<string | null> {
  return (await detect(bytes)).mimeType;
}

export async function decode(bytes: Uint8Array): Promise<string> {
  const { encoding, mimeType } = await detect(bytes);
  const found = NOT_TEXT.get(mimeType);
  if (found) throw new RecordError({ code: 'otherFile', found });
  const { default: iconv } = await import('iconv-lite');
  // An editor that saves as Windows-1252 may keep the UTF-8 mark that the file came with.
  return iconv.decode(bytes, DECODERS.get(encoding ?? '') ?? 'utf16').replace(/^ï»¿/, '');
}
