/** PGN's syntax. Whatever a user typed goes through `tag` or `comment`, and so stays text. */

const LINE_LENGTH = 79;
const TAG_LENGTH = 255;
/** pgn-extract complains of a word that is too long for a line. */
const LONG_WORD = /\S{70}(?=\S)/gu;
const FEW_SHAPES = /\w+(,\w+){0,9}/g;

export interface PgnGame {
  tags: Record<string, string | number | undefined>;
  /** Moves, with their numbers, and comments. */
  movetext: string[];
  result: string;
}

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

function tag(name: string, value: string): string {
  const shortened = [...oneLine(value)].slice(0, TAG_LENGTH).join('');
  return `[${name} "${shortened.replace(/["\\]/g, '\\$&')}"]`;
}

/** A brace would end the comment, and readers take square brackets for tags and commands. */
export function comment(text: string): string {
  return `{${oneLine(text).replace(LONG_WORD, '$& ').replace(/[{[]/g, '(').replace(/[}\]]/g, ')')}}`;
}

/** Arrows and circles, such as `Be2e4,Rd5`, as the commands that chess programs draw. */
export function drawing(shapes: string): string {
  const command = (name: string, pattern: RegExp): string[] =>
    (shapes.match(pattern)?.join().match(FEW_SHAPES) ?? []).map((few) => `[%${name} ${few}]`);
  return `{${[...command('csl', /\b\w{3}\b/g), ...command('cal', /\w{5}/g)].join(' ')}}`;
}

function wrap(text: string): string {
  const lines: string[] = [];
  for (const word of text.split(/(?<!\[%c[as]l) /)) {
    const line = lines.at(-1);
    // A line that starts with a percent sign is skipped by readers, closing brace and all.
    // Some take one that starts with a command for a tag.
    const fits = line && (line.length + word.length < LINE_LENGTH || /^\[?%/.test(word));
    if (fits) lines[lines.length - 1] = `${line} ${word}`;
    else lines.push(word);
  }
  return lines.join('\n');
}

/** Tags without a value are left out. */
export function formatGame({ tags, movetext, result }: PgnGame): string {
  const pairs = Object.entries(tags).flatMap(([name, value]) =>
    value === undefined || value === '' ? [] : tag(name, String(value)),
  );
  // Some readers, chess.js among them, refuse two comments in a row.
  const moves = [...movetext, result].join(' ').replaceAll('} {', ' ');
  return `${pairs.join('\n')}\n\n${wrap(moves)}\n\n`;
}
