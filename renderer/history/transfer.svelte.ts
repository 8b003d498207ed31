import { call } from '../app/api';
import { noteActivity } from '../exhibit/visit';

const POLL_EVERY = 200;

/** An import or export, and how far it has got. */
export class Transfer {
  share = $state<number | null>(null);
  busy = $state(false);

  async watch<Result>(work: Promise<Result>): Promise<Result> {
    this.busy = true;
    const timer = setInterval(async () => {
      const progress = await call('transfer.progress').catch(() => null);
      // Staff who are waiting for an export have not walked away.
      if (progress) noteActivity();
      if (this.busy) this.share = progress && progress.done / (progress.total || 1);
    }, POLL_EVERY);
    try {
      return await work;
    } finally {
      clearInterval(timer);
      this.busy = false;
      this.share = null;
    }
  }
}
