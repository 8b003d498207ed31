import { RecordError } from '../core/errors';
import { depthAtEnd } from './json-size';
import { rejectOtherFormat } from './kinds';
import { decode } from './text';

const MEGABYTE = 1024 * 1024;
export const MAX_FILE_BYTES = 32 * MEGABYTE;

/** For refusing a file before it is read. */
export function checkFileSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new RecordError({ code: 'tooLarge', limit: MAX_FILE_BYTES / MEGABYTE });
}

/** A file's text, or its bytes. */
export type Content = string | Uint8Array;

/** Throws a `RecordError` that names what is wrong. */
export function readJson(content: Content): unknown {
  const json = (typeof content === 'string' ? content : decode(content)).trim();
  // A power cut can leave a file its length but not its content.
  if (!/[^\0]/.test(json)) throw new RecordError({ code: 'empty' });
  rejectOtherFormat(json);
  const unclosed = /^[[{]/.test(json) && depthAtEnd(json) > 0;
  try {
    return JSON.parse(json);
  } catch (error) {
    if (unclosed && !closesAtMargin(json)) throw new RecordError({ code: 'truncated' });
    const aside = (error as Error).message.replace(/[\s\p{Cc}]+/gu, ' ');
    const line = Number(/\(line (\d+) column/.exec(aside)?.[1] ?? lineOfStrayToken(json));
    throw new RecordError({ code: 'notJson', aside, line });
  }
}

/** For a curly quote or a bare word `JSON.parse` names no place, so it is found by halving. 0 if the text is not JSON from its start. */
function lineOfStrayToken(json: string): number {
  const strays = (length: number): boolean => {
    try {
      JSON.parse(json.slice(0, length));
      return false;
    } catch (error) {
      return (error as Error).message.startsWith('Unexpected token');
    }
  };
  if (!/^[[{]/.test(json)) return 0;
  let [sound, spoilt] = [0, json.length];
  while (spoilt - sound > 1) {
    const middle = (sound + spoilt) >> 1;
    if (strays(middle)) spoilt = middle;
    else sound = middle;
  }
  return json.slice(0, sound).split('\n').length;
}

/** An indented file that ends this way is all there, and has lost a bracket or quote to an edit. */
function closesAtMargin(json: string): boolean {
  return /\n[}\]]$/.test(json) && /\n[ \t]/.test(json);
}
