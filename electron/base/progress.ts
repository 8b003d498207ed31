export interface Progress {
  done: number;
  total: number;
}

export type OnProgress = (progress: Progress) => void;

/** Shared between threads, so that a worker that never yields can still be watched. */
export type Gauge = Int32Array<SharedArrayBuffer>;

export function newGauge(): Gauge {
  return new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
}

export function reportTo(gauge: Gauge): OnProgress {
  return ({ done, total }) => {
    Atomics.store(gauge, 1, total);
    Atomics.store(gauge, 0, done);
  };
}

export function readGauge(gauge: Gauge): Progress {
  return { done: Atomics.load(gauge, 0), total: Atomics.load(gauge, 1) };
}

/** Shared likewise, so that such a worker can be asked to end where it leaves things whole. */
export type StopFlag = Int8Array<SharedArrayBuffer>;

export function newStopFlag(): StopFlag {
  return new Int8Array(new SharedArrayBuffer(1));
}

export function raise(flag: StopFlag): void {
  Atomics.store(flag, 0, 1);
}

export function isRaised(flag?: StopFlag): boolean {
  return flag !== undefined && Atomics.load(flag, 0) === 1;
}
