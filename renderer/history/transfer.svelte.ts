import { call } from '../app/api';

const POLL_EVERY = 200;

/** An import or export, and how far it has got. */
export class Transfer {
  share = $state<number | null>(null);
  busy = $state(false);

  async watch<Result>(work: Promise<Result>): Promise<Result> {
    this.busy = true;
    const timer = setInterval(async () => {
      const progress = await call('transfer.progress');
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
