import { WORD, wordsIn } from './voice';

/** Words that may be waiting to be said at any moment: about a quarter of a minute's worth. */
const MOST_WORDS = 70;
/** A run of so many words, heard twice in answer to one key, is a repetition. */
const RUN = 5;

/** What Orca puts around a name, which is no less said twice for that. */
const ROLES = /^region | heading level \d.*/;

const plain = (text) => wordsIn(text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' '));

export const heardIn = (lines) => lines.filter(({ cut }) => !cut).map(({ text }) => text);

/** Orca drops and spaces punctuation as it likes, so only words are compared. */
export function holds(heard, wanted) {
  const words = ` ${plain(heard.join(' ')).join(' ')} `;
  return wanted instanceof RegExp
    ? wanted.test(words)
    : words.includes(` ${plain(wanted).join(' ')} `);
}

function repetition(heard, lapse) {
  const said = heard.map((text) => plain(text).join(' ').replace(ROLES, ''));
  const echo = said.find((text, index) => text && text === said[index - 1]);
  if (echo || lapse) return echo;
  const words = plain(heard.join(' '));
  const runs = words.slice(RUN - 1).map((_, index) => words.slice(index, index + RUN).join(' '));
  return runs.find((run, index) => runs.indexOf(run) < index);
}

/**
 * What is wrong with Orca's answer to one key. Speech that was cut off does not count as heard.
 * In a `lapse` many rounds go by, and the same thing may well happen twice.
 */
export function faultsIn(lines, { says = [], lapse = false }) {
  const heard = heardIn(lines);
  const length = Math.round(
    Math.max(0, ...lines.map(({ at, ends, cut }) => (cut ? 0 : (ends - at) / WORD))),
  );
  const twice = repetition(heard, lapse);
  return [
    ...(length === 0 ? ['silent'] : []),
    ...says.filter((wanted) => !holds(heard, wanted)).map((wanted) => `not heard: ${wanted}`),
    ...(twice ? [`doubled: ${twice}`] : []),
    ...(length > MOST_WORDS ? [`too long: ${length} words, over ${MOST_WORDS}`] : []),
  ];
}
