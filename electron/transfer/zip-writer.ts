import { crc32, deflateRawSync } from 'node:zlib';
import { AppError } from '../failure';
import type { Write } from './files';
import {
  DEFLATED,
  DIRECTORY_ENTRY,
  END,
  END_64,
  LOCAL_HEADER,
  LOCATOR_64,
  MAX_16,
  MAX_32,
  UTF8_FLAG,
} from './zip-format';

const VERSION = 20;
const VERSION_64 = 45;

type Field = [bytes: 2 | 4 | 8, value: number];

function pack(...fields: Field[]): Buffer {
  const buffer = Buffer.alloc(fields.reduce((size, [bytes]) => size + bytes, 0));
  let offset = 0;
  for (const [bytes, value] of fields) {
    buffer.writeUIntLE(value, offset, Math.min(bytes, 6));
    offset += bytes;
  }
  return buffer;
}

function dosTime(time: number): Field[] {
  const date = new Date(time);
  const year = Math.min(Math.max(date.getFullYear() - 1980, 0), 127);
  return [
    [2, (date.getHours() << 11) | (date.getMinutes() << 5) | (date.getSeconds() >> 1)],
    [2, (year << 9) | ((date.getMonth() + 1) << 5) | date.getDate()],
  ];
}

/** Writes each entry as it comes, and keeps only its line of the directory. */
export class ZipWriter {
  private readonly directory: Buffer[] = [];
  private offset = 0;

  constructor(private readonly write: Write) {}

  add(fileName: string, text: string, time: number): void {
    const [name, content] = [Buffer.from(fileName), Buffer.from(text)];
    const packed = deflateRawSync(content);
    // prettier-ignore
    const shared = pack(
      [2, VERSION], [2, UTF8_FLAG], [2, DEFLATED], ...dosTime(time),
      [4, crc32(content)], [4, packed.length], [4, content.length], [2, name.length], [2, 0],
    );
    const opening = pack([4, DIRECTORY_ENTRY.signature], [2, VERSION]);
    // No comment, disk number or attributes.
    const closing = pack([2, 0], [2, 0], [2, 0], [4, 0], [4, this.offset]);
    this.directory.push(Buffer.concat([opening, shared, closing, name]));
    this.put(pack([4, LOCAL_HEADER.signature]), shared, name, packed);
  }

  finish(): void {
    const [start, count] = [this.offset, this.directory.length];
    this.put(Buffer.concat(this.directory));
    const size = this.offset - start;
    if (count >= MAX_16) {
      // prettier-ignore
      this.put(pack(
        [4, END_64.signature], [8, END_64.size - 12], [2, VERSION_64], [2, VERSION_64],
        [4, 0], [4, 0], [8, count], [8, count], [8, size], [8, start],
        [4, LOCATOR_64.signature], [4, 0], [8, this.offset], [4, 1],
      ));
    }
    const entries: Field = [2, Math.min(count, MAX_16)];
    this.put(pack([4, END.signature], [4, 0], entries, entries, [4, size], [4, start], [2, 0]));
  }

  private put(...parts: Buffer[]): void {
    const bytes = Buffer.concat(parts);
    this.offset += bytes.length;
    if (this.offset >= MAX_32) {
      throw new AppError('invalid', 'An archive holds up to 4 GB. Export fewer sessions at once.');
    }
    this.write(bytes);
  }
}
