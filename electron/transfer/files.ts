import {
  closeSync,
  fstatSync,
  fsyncSync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { checkFileSize } from '../../engine/records/json';

export const PARTIAL = '.part';
const PIPE_CHUNK = 64 * 1024;

export type Write = (content: string | Uint8Array) => void;

export function withFile<Result>(path: string, flags: string, use: (fd: number) => Result): Result {
  const fd = openSync(path, flags);
  try {
    return use(fd);
  } finally {
    closeSync(fd);
  }
}

/** Refuses a file past the size limit without reading it. */
export function readLimited(path: string): Uint8Array {
  return withFile(path, 'r', (fd) => {
    const stats = fstatSync(fd);
    checkFileSize(stats.size);
    return stats.isFile() ? readFileSync(fd) : readPipe(fd);
  });
}

function readPipe(fd: number): Uint8Array {
  const buffer = Buffer.alloc(PIPE_CHUNK);
  const chunks: Buffer[] = [];
  for (let size = 0, read = readSync(fd, buffer); read > 0; read = readSync(fd, buffer)) {
    checkFileSize((size += read));
    chunks.push(Buffer.from(buffer.subarray(0, read)));
  }
  return Buffer.concat(chunks);
}

/** A rename that a power cut will not undo, where the file system can promise that. */
export function moveDurably(from: string, to: string): void {
  renameSync(from, to);
  try {
    withFile(dirname(to), 'r', fsyncSync);
  } catch {
    // Windows and some network shares cannot flush a folder.
  }
}

/** `make` creates a file under a passing name. It appears at `path` whole and flushed, or not at all. */
export function createWhole(path: string, make: (partial: string) => void): void {
  const partial = `${path}${PARTIAL}`;
  rmSync(partial, { force: true });
  try {
    make(partial);
    withFile(partial, 'r+', fsyncSync);
    moveDurably(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** As `createWhole`, for a file written a piece at a time. */
export function writeWhole(path: string, fill: (write: Write) => void): void {
  createWhole(path, (partial) =>
    withFile(partial, 'w', (fd) => fill((content) => writeFileSync(fd, content))),
  );
}
