export interface Suite {
  about: string;
  /** Takes many minutes, and so runs only when named. */
  long?: boolean;
  /** Prints its own figures. `flags` holds the run's `--name=value` arguments. */
  run(flags: Record<string, string>): Promise<void> | void;
}

/** Prints one figure, and where it has a target, whether it was met. */
export function report(
  what: string,
  figure: string,
  target?: { words: string; met: boolean },
): void {
  const verdict = target ? `  [${target.met ? 'met' : 'MISSED'}: ${target.words}]` : '';
  console.log(`  ${what}: ${figure}${verdict}`);
}
