/** Bytes into text, however an editor saved them. */
import { isUtf8 } from 'node:buffer';
import { RecordError } from '../../engine/core/errors';
import { rejectOtherFormat } from '../../engine/formats/kinds';

/** The few runs of accented letters that Western languages do have. */
const WESTERN_RUNS = /(?<!\P{ASCII})([äöüßåæøÄÖÜÅÆØ]{2,}|[çÇ]à|[þÞ][áéíóúæ]ð?)(?!\P{ASCII})/gu;

/**
 * Any bytes pass for Windows-1252, and detectors cannot tell code pages apart by a few words among
 * JSON. So no other is guessed at, and a reading is refused if it spells what no Western language does.
 */
function isGarbled(text: string): boolean {
  // Escapes and punctuation part words, but for the low quote with which Shift JIS begins its letters.
  const words = text.replace(/\\.|(?!‚)[\p{P}\s€´]/gu, ' ').replace(WESTERN_RUNS, ' ');
  // A byte with no meaning, a capital within a word, or UTF-8 among the rest.
  if (/\ufffd|\p{Ll}[À-ÖØ-ÞŠŽŒ]|Ã[¢-¾]/u.test(words)) return true;
  // Another script: three characters in a row that are not ASCII, or a word of two.
  const runs = words.match(/\P{ASCII}{3,}|(?<![A-Za-z])\P{ASCII}{2}(?![A-Za-z])/gu) ?? [];
  return runs.some((run) => /\p{L}/u.test(run));
}

export async function decode(bytes: Uint8Array): Promise<string> {
  rejectOtherFormat(bytes);
  // JSON begins in ASCII, which UTF-16 pads with zeros.
  const encoding = bytes.subarray(0, 4).includes(0) ? 'utf16' : isUtf8(bytes) ? 'utf8' : 'cp1252';
  // It is large, so it loads only for a file that needs it.
  const decoded =
    encoding === 'utf8'
      ? new TextDecoder().decode(bytes)
      : (await import('iconv-lite')).default.decode(bytes, encoding);
  // An editor that saves as Windows-1252 may keep the UTF-8 mark that the file came with.
  const text = decoded.replace(/^ï»¿/, '');
  if (encoding === 'cp1252' && isGarbled(text)) throw new RecordError({ code: 'unknownEncoding' });
  return text;
}
