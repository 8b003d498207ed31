import { z } from 'zod';
import { scenarioSchema } from '../../engine/citizens/scenario';
import { levelSchema } from '../../engine/players/levels';
import { seedSchema } from '../../engine/session';
import { simulationCsv } from '../../engine/simulation/csv';
import { OUTCOMES } from '../../engine/simulation/outcome';
import { MAX_EXPERIMENTS, MAX_LIVES } from '../../engine/simulation/tally';
import type { Context } from '../context';
import { AppError } from '../failure';
import { saveAs } from '../file-dialogs';
import { Simulation } from '../workers/simulation';
import { handler } from './handler';

export const experimentSchema = z.object({
  scenario: scenarioSchema,
  levels: z.object({ xin: levelSchema, entropy: levelSchema }),
  seed: seedSchema,
});

const counts = z.record(z.string(), z.int());
const tallySchema = z.object({
  lives: z.int(),
  plies: z.int(),
  wins: z.array(z.int()),
  wealth: z.array(counts),
  outcomes: z.partialRecord(z.enum(OUTCOMES), z.int()),
  samples: counts,
});

/** Finished runs are kept, so that asking for the same odds again costs nothing. */
const KEPT = 16;

interface Run {
  request: string;
  simulation: Simulation;
  running: boolean;
  error?: unknown;
}

export function simulatorHandlers(context: Context) {
  const runs = new Map<number, Run>();
  let latest = 0;

  function find(id: number): Run {
    const run = runs.get(id);
    if (!run) throw new AppError('not-found', 'That simulation is no longer held.');
    return run;
  }

  return {
    'simulator.start': handler(
      z.object({
        experiments: z.array(experimentSchema).min(1).max(MAX_EXPERIMENTS),
        lives: z.int().min(1).max(MAX_LIVES),
      }),
      (input) => {
        const request = JSON.stringify(input);
        for (const [id, run] of runs)
          if (run.request === request && run.simulation.complete) return id;

        const run: Run = {
          request,
          simulation: new Simulation(input.experiments, input.lives),
          running: true,
        };
        runs.set(++latest, run);
        for (const [id, { running }] of runs) if (runs.size > KEPT && !running) runs.delete(id);
        run.simulation
          .run(context.labourers)
          .catch((error: unknown) => (run.error = error))
          .finally(() => (run.running = false));
        return latest;
      },
    ),

    'simulator.progress': handler(z.int(), (id) => {
      const { simulation, running, error } = find(id);
      if (error) throw error;
      return { results: simulation.results, lives: simulation.lives, running };
    }),

    'simulator.cancel': handler(z.int(), (id) => runs.get(id)?.simulation.cancel()),

    // The window sends what it shows, which may be from a run that is no longer kept.
    'simulator.export': handler(
      z.array(z.object({ experiment: experimentSchema, tally: tallySchema })).min(1),
      (results) => saveAs(context.window, 'simulation.csv', simulationCsv(results)),
    ),
  };
}
