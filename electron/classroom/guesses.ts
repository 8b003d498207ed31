import { AppError } from '../base/failure';

/** After each run of this many wrong codes, none is looked at for this many seconds. */
const [ALLOWED, WAIT] = [5, 30];

/** One guesser's tries at a code. */
export class Guesses {
  private wrong = 0;
  private notBefore = 0;

  /** `check` throws if the code is wrong. */
  attempt(check: () => void): void {
    const seconds = Math.ceil(this.notBefore - process.uptime());
    if (seconds > 0) throw new AppError('invalid', { code: 'tooManyCodes', seconds });
    try {
      check();
    } catch (error) {
      if (++this.wrong % ALLOWED === 0) this.notBefore = process.uptime() + WAIT;
      throw error;
    }
  }
}
