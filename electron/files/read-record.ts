import { basename } from 'node:path';
import { RecordError } from '../../engine/core/errors';
import { decode } from '../../engine/formats/text';
import { describeFailure, Relayed } from '../base/failure';
import { readLimited } from './read-limited';

/** Reads one of the app's JSON files. A fault in it is reported with the file's name. */
export function readRecord<Content>(
  path: string,
  parse: (text: string) => Content | Promise<Content>,
): Promise<Content> {
  return namingFile(path, async () => parse(decode(readLimited(path))));
}

export async function namingFile<Content>(
  path: string,
  read: () => Content | Promise<Content>,
): Promise<Content> {
  try {
    return await read();
  } catch (error) {
    const failure = { ...describeFailure(error), file: basename(path) };
    if (error instanceof RecordError) failure.detail = `${failure.file}: ${failure.detail}`;
    throw new Relayed(failure);
  }
}
