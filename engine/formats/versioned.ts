import { z } from 'zod';
import { RecordError, type OurFile } from '../core/refusal';
import { readJson, type Content } from './json';
import { refuseOtherKind } from './kinds';
import { parseTyped } from './typed-by-hand';

interface Header {
  format: string;
  version: number;
}

export function makeVersioned(header: Header, content: object): string {
  return `${JSON.stringify({ ...header, ...content }, null, 2)}\n`;
}

/** Reads a file that names its format and version. */
export function parseVersioned<Fields>(
  header: Header,
  kind: OurFile,
  schema: z.ZodType<Fields>,
  content: Content,
): Fields {
  const data = readJson(content);
  refuseOtherKind(kind, data);
  const file = z
    .looseObject({ format: z.literal(header.format), version: z.coerce.number() })
    .safeParse(data);
  if (!file.success) throw new RecordError({ code: 'notOurs', wanted: kind });
  const { version } = file.data;
  if (version > header.version) {
    throw new RecordError({ code: 'newer', found: version, limit: header.version });
  }
  const fields = Object.entries(file.data).filter(([name]) => !Object.hasOwn(header, name));
  return parseTyped(schema, Object.fromEntries(fields));
}
