/** Archives, one entry in memory at a time. The libraries are loaded when first needed. */
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { finished } from 'node:stream/promises';
import { promisify } from 'node:util';
import { constants, crc32, inflateRawSync } from 'node:zlib';
import type { Entry, ZipFile } from 'yauzl';
import { RecordError } from '../../engine/core/errors';
import { checkFileSize } from '../../engine/formats/json';
import { codeOf } from '../base/failure';

export interface ZipEntry {
  name: string;
  /** Works until the next entry is asked for. Throws a `RecordError` for this entry alone. */
  read(): Promise<Uint8Array>;
}

/**
 * Throws a `RecordError` if the directory cannot be read. It blocks its thread, since handing each
 * small read to another took a third of an import's time.
 */
export async function* zipEntries(path: string): AsyncGenerator<ZipEntry> {
  const { fromRandomAccessReaderPromise, RandomAccessReader } = await import('yauzl');
  const fd = openSync(path, 'r');
  class Reader extends RandomAccessReader {
    override read(
      buffer: Buffer,
      offset: number,
      length: number,
      position: number,
      done: (error: Error | null, read?: number) => void,
    ): void {
      try {
        process.nextTick(done, null, readSync(fd, buffer, offset, length, position));
      } catch (error) {
        process.nextTick(done, error);
      }
    }
  }
  let zip: ZipFile | undefined;
  try {
    // Names never become paths, so yauzl need not refuse a whole archive for an odd one.
    const options = { decodeStrings: false };
    const opened = await fromRandomAccessReaderPromise(new Reader(), fstatSync(fd).size, options);
    zip = opened;
    for await (const entry of opened.eachEntry()) {
      yield { name: String(entry.fileName), read: () => readEntry(fd, opened, entry) };
    }
  } catch (error) {
    throw codeOf(error) ? error : new RecordError({ code: zip ? 'damagedArchive' : 'notArchive' });
  } finally {
    closeSync(fd);
  }
}

async function readEntry(fd: number, zip: ZipFile, entry: Entry): Promise<Uint8Array> {
  if (!entry.canDecodeFileData()) {
    throw new RecordError({ code: 'lockedEntry' });
  }
  checkFileSize(Math.max(entry.uncompressedSize, entry.compressedSize));
  const content = await unpack(fd, zip, entry).catch(() => null);
  if (content?.length === entry.uncompressedSize && crc32(content) === entry.crc32) return content;
  throw new RecordError({ code: 'damagedEntry' });
}

async function unpack(fd: number, zip: ZipFile, entry: Entry): Promise<Buffer> {
  const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
  const packed = Buffer.alloc(entry.compressedSize);
  readSync(fd, packed, 0, packed.length, fileDataStart);
  // An entry that unpacks to more than it declares is stopped there.
  const room = entry.uncompressedSize + constants.Z_MIN_CHUNK;
  return entry.isCompressed()
    ? inflateRawSync(packed, { chunkSize: room, maxOutputLength: room })
    : packed;
}

export interface NamedText {
  name: string;
  text: string;
  time: number;
}

/** An archive's bytes. The next file is asked for only when the last has been taken. */
export async function* zipped(files: Iterable<NamedText>): AsyncGenerator<Buffer> {
  const { default: ZipStream } = await import('zip-stream');
  const zip = new ZipStream({ forceLocalTime: true });
  const add = promisify(zip.entry.bind(zip));
  const chunks: Buffer[] = [];
  zip.on('data', (chunk: Buffer) => chunks.push(chunk));
  for (const { name, text, time } of files) {
    await add(text, { name, date: new Date(time) });
    yield Buffer.concat(chunks.splice(0));
  }
  zip.finalize();
  await finished(zip);
  yield Buffer.concat(chunks);
}
