import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { crc32, inflateRawSync } from 'node:zlib';
import { RecordError } from '../../engine/games';
import { checkFileSize } from '../../engine/records/json';
import {
  DEFLATED,
  DIRECTORY_ENTRY,
  ENCRYPTED_FLAG,
  END,
  END_64,
  LOCAL_HEADER,
  LOCATOR_64,
  MAX_16,
  MAX_32,
  STORED,
} from './zip-format';

const ZIP64_EXTRA = 1;
const DAMAGED = 'The archive is damaged.';

export interface ZipEntry {
  name: string;
  /** Works until the next entry is asked for. Throws a `RecordError` for this entry alone. */
  read(): Uint8Array;
}

/** One entry in memory at a time. Throws a `RecordError` if the directory cannot be read. */
export function* zipEntries(path: string): Generator<ZipEntry> {
  const fd = openSync(path, 'r');
  try {
    const { start, count } = findDirectory(fd);
    for (let index = 0, offset = start; index < count; index++) {
      const entry = readRecord(fd, offset, DIRECTORY_ENTRY);
      const [name, extra, comment] = [28, 30, 32].map((at) => entry.readUInt16LE(at));
      const rest = readAt(fd, offset + entry.length, name + extra);
      yield {
        name: rest.toString('utf8', 0, name),
        read: () => readEntry(fd, entry, rest.subarray(name)),
      };
      offset += entry.length + rest.length + comment;
    }
  } finally {
    closeSync(fd);
  }
}

function readAt(fd: number, offset: number, length: number): Buffer {
  const buffer = Buffer.allocUnsafe(length);
  if (readSync(fd, buffer, 0, length, offset) < length) throw new RecordError(DAMAGED);
  return buffer;
}

function readRecord(fd: number, offset: number, { signature, size }: typeof END): Buffer {
  const record = readAt(fd, offset, size);
  if (record.readUInt32LE() !== signature) throw new RecordError(DAMAGED);
  return record;
}

function read64(buffer: Buffer, offset: number): number {
  if (offset + 8 > buffer.length) throw new RecordError(DAMAGED);
  return buffer.readUIntLE(offset, 6);
}

function findDirectory(fd: number): { start: number; count: number } {
  const { size } = fstatSync(fd);
  // A comment may follow the end record.
  const length = Math.min(size, LOCATOR_64.size + END.size + MAX_16);
  const tail = readAt(fd, size - length, length);
  let end = length - END.size;
  while (end >= 0 && tail.readUInt32LE(end) !== END.signature) end--;
  if (end < 0) throw new RecordError('The archive is truncated, or is not a ZIP file.');

  const locator = end - LOCATOR_64.size;
  if (locator < 0 || tail.readUInt32LE(locator) !== LOCATOR_64.signature) {
    return { start: tail.readUInt32LE(end + 16), count: tail.readUInt16LE(end + 10) };
  }
  const record = readRecord(fd, read64(tail, locator + 8), END_64);
  return { start: read64(record, 48), count: read64(record, 32) };
}

/** An entry's size, packed size and offset, any of which may be in a ZIP64 extra field. */
function measures(entry: Buffer, extra: Buffer): number[] {
  let field = 0;
  while (field + 4 <= extra.length && extra.readUInt16LE(field) !== ZIP64_EXTRA) {
    field += 4 + extra.readUInt16LE(field + 2);
  }
  let wide = 0;
  return [24, 20, 42]
    .map((at) => entry.readUInt32LE(at))
    .map((value) => (value === MAX_32 ? read64(extra, field + 4 + 8 * wide++) : value));
}

function readEntry(fd: number, entry: Buffer, extra: Buffer): Uint8Array {
  const method = entry.readUInt16LE(10);
  if (entry.readUInt16LE(8) & ENCRYPTED_FLAG || (method !== STORED && method !== DEFLATED)) {
    throw new RecordError('The file has a password or an unusual compression. Unpack it first.');
  }
  const [size, packedSize, offset] = measures(entry, extra);
  checkFileSize(Math.max(size, packedSize));
  const header = readRecord(fd, offset, LOCAL_HEADER);
  const start = offset + header.length + header.readUInt16LE(26) + header.readUInt16LE(28);
  const packed = readAt(fd, start, packedSize);
  const content = method === STORED ? packed : inflate(packed, size);
  if (!content || crc32(content) !== entry.readUInt32LE(16)) {
    throw new RecordError('The file is damaged: it does not match its checksum in the archive.');
  }
  return content;
}

/** Never to more than the size declared, however much the data would unpack to. */
function inflate(packed: Buffer, size: number): Buffer | null {
  try {
    return inflateRawSync(packed, { maxOutputLength: Math.max(size, 1) });
  } catch {
    return null;
  }
}
