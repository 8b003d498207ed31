import { basename } from 'node:path';
import { RecordError } from '../engine/games';
import { readLimited } from './transfer/files';

/** Reads one of the app's JSON files. A fault in it is reported with the file's name. */
export function readRecord<Content>(path: string, parse: (bytes: Uint8Array) => Content): Content {
  try {
    return parse(readLimited(path));
  } catch (error) {
    throw error instanceof RecordError
      ? new RecordError(`${basename(path)}: ${error.message}`)
      : error;
  }
}
