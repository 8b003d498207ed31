import { z } from 'zod';
import { scenarioSchema } from '../../../engine/citizens/scenario';
import { seedSchema } from '../../../engine/games/session';
import { societyCsv } from '../../../engine/society/csv';
import { USUAL, type SocietyPlan } from '../../../engine/society/plan';
import { AppError } from '../../base/failure';
import { perClient } from '../../app/per-client';
import type { Context } from '../../app/context';
import { localSeparator, saveAs } from '../../app/file-dialogs';
import { finishedSociety, liveSociety, runSocietyJob, societySoFar } from '../society';
import { handler, visitorHandler } from '../../gateway/handler';

/** One society, under one setting of the tax or two. */
const askedSchema = z.object({
  scenario: scenarioSchema,
  seed: seedSchema,
  taxes: z.array(z.int().min(0).max(100)).min(1).max(2),
});
type Asked = z.infer<typeof askedSchema>;

/** Milliseconds between two tellings that more lives have ended. */
const TELL_EVERY = { window: 200, device: 1000 };

function plansOf({ scenario, seed, taxes }: Asked): SocietyPlan[] {
  return taxes.map((estateTax) => ({ ...USUAL, scenario, seed, estateTax }));
}

export function societyHandlers(context: Context) {
  const { runner } = context;
  const runOf = perClient(
    context,
    (): { control?: AbortController } => ({}),
    ({ control }) => control?.abort(),
  );

  /** A student's society is no job for the teacher's tray. */
  async function liveQuietly(plans: SocietyPlan[], { signal }: AbortController): Promise<void> {
    try {
      for (const plan of plans) await liveSociety(runner, plan, () => {}, signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  return {
    // It takes over from an earlier run, whose lives are kept.
    'society.run': visitorHandler(askedSchema, async (asked, client) => {
      const [run, plans] = [runOf(client), plansOf(asked)];
      run.control?.abort();
      const control = (run.control = new AbortController());
      const tell = (): void => client.send('society', null);
      const telling = setInterval(tell, client.device ? TELL_EVERY.device : TELL_EVERY.window);
      tell();
      await (
        client.device ? liveQuietly(plans, control) : runSocietyJob(context, plans, control)
      ).finally(() => {
        clearInterval(telling);
        if (run.control === control) delete run.control;
        tell();
      });
    }),

    'society.stop': visitorHandler(z.void(), (_, client) => runOf(client).control?.abort()),

    'society.read': visitorHandler(askedSchema, (asked, client) => ({
      societies: plansOf(asked).map((plan) => societySoFar(runner, plan)),
      running: runOf(client).control !== undefined,
    })),

    'society.export': handler(askedSchema, (asked) => {
      const societies = plansOf(asked).map((plan) => {
        const generations = finishedSociety(runner, plan);
        if (generations) return { plan, generations };
        throw new AppError('invalid', { code: 'societyUnfinished' });
      });
      return saveAs(context.window, 'society.csv', societyCsv(societies, localSeparator(context)));
    }),
  };
}
