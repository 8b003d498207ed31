import { RecordError } from '../games';

const MEGABYTE = 1024 * 1024;
export const MAX_FILE_BYTES = 32 * MEGABYTE;
export const MAX_NESTING = 32;

/** For refusing a file before it is read. */
export function checkFileSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new RecordError(
    `The file is too large: the size limit is ${MAX_FILE_BYTES / MEGABYTE} MB.`,
  );
}

/** A JSON file however an editor saved it. Throws a `RecordError` that names what is wrong. */
export function readJson(bytes: Uint8Array): unknown {
  checkFileSize(bytes.length);
  return parseJson(decode(bytes));
}

/** As `readJson`, for text that is already decoded. */
export function parseJson(text: string): unknown {
  const json = text.trim();
  // A power cut can leave a file its length but not its content.
  if (!/[^\0]/.test(json)) throw new RecordError('The file is empty.');
  const unclosed = /^[[{]/.test(json) && depthAtEnd(json) > 0;
  try {
    return JSON.parse(json);
  } catch (error) {
    const stopsEarly = unclosed && !closesAtMargin(json);
    throw new RecordError(
      stopsEarly
        ? 'The file is truncated: it stops part-way, and so is not valid JSON.'
        : `The file is not valid JSON (${(error as Error).message.replace(/[\s\p{Cc}]+/gu, ' ')}).`,
    );
  }
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // JSON starts with an ASCII character, so even without a mark UTF-16 shows by its zero byte.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || first === 0) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  try {
    // As a stream, so that a file cut within a character is still read as UTF-8.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    const marked = first === 0xef && second === 0xbb;
    return new TextDecoder('windows-1252').decode(bytes.subarray(marked ? 3 : 0));
  }
}

/** How many brackets are left open. Throws if too many are ever open at once. */
function depthAtEnd(json: string): number {
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') quoted = !quoted;
    else if (quoted) index += Number(character === '\\');
    else if (character === '}' || character === ']') depth--;
    else if ((character === '{' || character === '[') && ++depth > MAX_NESTING) {
      throw new RecordError(`The file is nested too deeply: the nesting limit is ${MAX_NESTING}.`);
    }
  }
  return depth;
}

/** An indented file that ends this way is all there, and has lost a bracket or quote to an edit. */
function closesAtMargin(json: string): boolean {
  return /\n[}\]]$/.test(json) && /\n[ \t]/.test(json);
}
