import { InvalidArgumentError, type Command } from 'commander';

/** Prints one result: as a line of JSON with `--json`, and otherwise in words. */
export function print(command: Command, data: object, words: string): void {
  showProgress('');
  console.log(command.optsWithGlobals().json ? JSON.stringify(data) : words);
}

/** One line on a terminal, rewritten in place. */
export function showProgress(words: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${words}`);
}

/** Reports a failure that need not stop the command. */
export function complain(words: string): void {
  console.error(words);
  process.exitCode = 1;
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}
