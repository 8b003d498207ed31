/** Each is well above what a real class needs. Times are in milliseconds. */
export const LIMITS = {
  devices: 500,
  teams: 1000,
  /** Links that have yet to give a code or a token. */
  strangers: 600,
  connections: 4000,
  /** For files and links from one address, which a whole class may share. */
  requests: { max: 8000, timeWindow: 10_000 },
  messageBytes: 128 * 1024,
  /** What a link may send at once, and in each second after that. A kilobyte counts as a message. */
  burst: 400,
  perSecond: 100,
  /** Calls of one device that await their answers. */
  unanswered: 100,
  /** Answers that a device has not read. */
  unreadBytes: 8 * 1024 * 1024,
  /** The part of the main thread that one device may have, once it has used its first `grace`. */
  thread: { share: 0.1, grace: 1000 },
  /** Wrong codes from one address: how many are free, and the wait after each further one. */
  joinGuesses: { free: 50, wait: 250 },
  teamGuesses: { free: 30, wait: 3000 },
  /** How long a device has to show that it is there, when another gives its team's code. */
  answer: 2000,
  /** A device's session is put away after this long without a link, or without a call. */
  dropped: 30_000,
  idle: 10 * 60_000,
};
