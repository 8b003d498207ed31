/**
 * Bulk threads pause for a moment after each press, so that its answer has every core. Niceness
 * alone leaves the window waiting for their time slices to end, and only Linux has it for a thread.
 */

/** Milliseconds, in which a move is saved and painted. */
const PAUSE = 50;

/** When the latest pause ends, shared between threads. */
export type Pause = Float64Array<SharedArrayBuffer>;

/** The same in every thread, and never set back. */
const now = (): number => 1000 * process.uptime();

export function newPause(): Pause {
  return new Float64Array(new SharedArrayBuffer(Float64Array.BYTES_PER_ELEMENT));
}

/** A pause is never prolonged, so drumming fingers cannot stop the work. */
export function beginPause(pause: Pause): void {
  if (now() > pause[0]) pause[0] = now() + PAUSE;
}

/** A function for a thread to call often, which blocks it during a pause. */
export function heeding(pause: Pause): () => void {
  const neverChanged = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  let heeded = 0;
  return () => {
    if (pause[0] === heeded) return;
    heeded = pause[0];
    Atomics.wait(neverChanged, 0, 0, heeded - now());
  };
}
