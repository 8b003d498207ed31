/** The odds that screens show in passing: which lives they rest on, and how two are compared. */
import { z } from 'zod';
import { modelSchema } from '../citizens/account/forecast';
import { rulesKey } from '../citizens/identity';
import { scenarioSchema, usualLevels, type Scenario } from '../citizens/scenario';
import { OUTCOMES } from '../core/outcome';
import type { Players } from '../games/session';
import { DEFAULT_LEVELS, LEVELS, levelSchema, type Level } from '../players/levels';
import { Z_95 } from './statistics';
import type { Experiment, Tally } from './tally';

/** Raised whenever the computer's moves or the model change, so that kept odds are found afresh. */
export const ENGINE_VERSION = 2;

export const questionSchema = z.object({
  scenario: scenarioSchema,
  levels: z.object({ xin: levelSchema, entropy: levelSchema }),
});
export type Question = z.infer<typeof questionSchema>;

/** A person is stood in for by the usual level of their side. */
export function questionOf(scenario: Scenario, { white, black }: Players): Question {
  const { xin, entropy } = usualLevels(scenario);
  return { scenario, levels: { xin: white.level ?? xin, entropy: black.level ?? entropy } };
}

const QUICK = LEVELS.slice(0, LEVELS.indexOf('keen') + 1);
/** Plays in place of every level that is slower still. */
const SLOWEST: Level = 'club';

export interface SimulationPlan {
  /** One seed for all, so that life by life two scenarios meet the same luck. */
  experiment: Experiment;
  lives: number;
  /** How many the model of the chance is fitted to. */
  rounds: number;
  /** The levels asked for are too slow for sound odds. */
  rough: boolean;
}

export function planFor({ scenario, levels }: Question): SimulationPlan {
  const [xin, entropy] = [levels.xin, levels.entropy].map((level) =>
    LEVELS.indexOf(level) < LEVELS.indexOf(SLOWEST) ? level : SLOWEST,
  );
  const rough = !QUICK.includes(xin) || !QUICK.includes(entropy);
  const experiment = { scenario, levels: { xin, entropy }, seed: 1 };
  if (xin === DEFAULT_LEVELS.xin && entropy === DEFAULT_LEVELS.entropy)
    return { experiment, rough, lives: 2000, rounds: 12_000 };
  return { experiment, rough, lives: rough ? 100 : 400, rounds: rough ? 400 : 3000 };
}

export function keyOf({ experiment: { scenario, levels } }: SimulationPlan): string {
  return [ENGINE_VERSION, levels.xin, levels.entropy, rulesKey(scenario)].join(' ');
}

const counts = z.record(z.string(), z.int());
const tallySchema = z.object({
  lives: z.int(),
  plies: z.int(),
  given: z.int(),
  collected: z.int(),
  wins: z.array(z.int()),
  wealth: z.array(counts),
  outcomes: z.partialRecord(z.enum(OUTCOMES), z.int()),
  samples: counts,
}) satisfies z.ZodType<Tally>;

/** What has been found for one key. */
export const findingsSchema = z.object({
  tally: tallySchema,
  /** Life by life: 1 if it was won, and 0 if not. */
  results: z.string(),
  model: modelSchema.optional(),
});
export type Findings = z.infer<typeof findingsSchema>;

export interface Odds extends Omit<Findings, 'model'>, Pick<SimulationPlan, 'rough'> {
  /** Those that were played, which for rough odds may be weaker than those asked for. */
  levels: Question['levels'];
  /** Until then it is a figure to watch, never one to print or export. */
  finished: boolean;
  /** From fewer lives than planned, so it may be a few points from the figure shown elsewhere. */
  brief: boolean;
}

export interface Difference {
  /** As a share of lives, and its 95% margin. */
  value: number;
  margin: number;
  /** False within the noise, where it must be called no difference. */
  measurable: boolean;
}

/** How much likelier a win is under `changed`, from the lives that both have lived. */
export function difference(
  base: Pick<Odds, 'results'>,
  changed: Pick<Odds, 'results'>,
): Difference {
  const lives = Math.min(base.results.length, changed.results.length);
  let [gained, lost] = [0, 0];
  for (let life = 0; life < lives; life++) {
    if (changed.results[life] > base.results[life]) gained++;
    if (changed.results[life] < base.results[life]) lost++;
  }
  // Agresti and Min's half a life in each cell keeps the margin honest among few lives.
  const margin =
    (Z_95 * Math.sqrt(gained + lost + 1 - (gained - lost) ** 2 / (lives + 2))) / (lives + 2);
  const value = lives > 0 ? (gained - lost) / lives : 0;
  return { value, margin, measurable: Math.abs(gained - lost) / (lives + 2) > margin };
}
