const QUESTIONS = ['-h', '--help', '-V', '--version'];

/**
 * Whether these arguments are for the command line or for the window. Any word counts as a
 * command, so that a mistyped one gets an error. build/resources/citizens-chess.sh decides alike.
 *
 * @param {string[]} args
 * @returns {'cli' | 'start'}
 */
export function taskFor([first, ...rest]) {
  if (first === undefined) return 'start';
  if (first === '--data-dir') return taskFor(rest.slice(1));
  if (first.startsWith('--data-dir=')) return taskFor(rest);
  return first === '--json' || QUESTIONS.includes(first) || !first.startsWith('-')
    ? 'cli'
    : 'start';
}
