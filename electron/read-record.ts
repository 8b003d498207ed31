import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { RecordError } from '../engine/games';
import { checkFileSize } from '../engine/records/json';

/** Reads one of the app's JSON files. A fault in it is reported with the file's name. */
export function readRecord<Content>(path: string, parse: (bytes: Uint8Array) => Content): Content {
  try {
    checkFileSize(statSync(path).size);
    return parse(readFileSync(path));
  } catch (error) {
    throw error instanceof RecordError
      ? new RecordError(`${basename(path)}: ${error.message}`)
      : error;
  }
}
