import { z } from 'zod';
import { RecordError } from '../games';
import { readJson } from './json';
import { parseTyped } from './typed-by-hand';

interface Header {
  format: string;
  version: number;
}

export function makeVersioned(header: Header, content: object): string {
  return `${JSON.stringify({ ...header, ...content }, null, 2)}\n`;
}

/** Reads a file that names its format and version. `kind` is what to call it in a refusal. */
export function parseVersioned<Content>(
  header: Header,
  kind: string,
  schema: z.ZodType<Content>,
  bytes: Uint8Array,
): Content {
  const file = z
    .looseObject({ format: z.literal(header.format), version: z.coerce.number() })
    .safeParse(readJson(bytes));
  if (!file.success) throw new RecordError(`This is not a Citizen's Chess ${kind} file.`);
  const { version } = file.data;
  if (version > header.version) {
    throw new RecordError(
      `This file is version ${version}, newer than the version ${header.version} this app reads.`,
    );
  }
  const fields = Object.entries(file.data).filter(([name]) => !Object.hasOwn(header, name));
  return parseTyped(schema, Object.fromEntries(fields));
}
