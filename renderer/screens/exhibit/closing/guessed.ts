/** A visit has one guess, which is marked only on the hundred of the life that it was about. */
const keyOf = (life: string): string => `guess ${life}`;

export function keepGuess(life: string, guess: number): void {
  sessionStorage.setItem(keyOf(life), String(guess));
}

export function guessAbout(life: string): number | undefined {
  const kept = sessionStorage.getItem(keyOf(life));
  return kept === null ? undefined : Number(kept);
}
