import { rulesId } from '../../../db/history/rules-id';
import type { Store } from '../../../db/store';
import type { Scenario } from '../../../engine/citizens/scenario';
import { BUILT_IN } from '../../../engine/citizens/scenarios';
import { periodSchema } from '../../../engine/exhibit/period';
import { visitsCsv } from '../../../engine/exhibit/visits';
import { lifeIn } from '../../../engine/games/lives';
import type { Context } from '../../app/context';
import { localSeparator, saveAs } from '../../app/file-dialogs';
import { unsettle } from '../../base/failure';
import { handler } from '../../gateway/handler';

function scenariosByRules({ history, scenarios }: Store): Map<string, Scenario> {
  const known = [
    ...history.facets().scenarios.map(({ scenario }) => scenario),
    ...scenarios.all().map(({ content }) => content),
    ...Object.values(BUILT_IN),
  ];
  return new Map(known.map((scenario) => [rulesId(lifeIn(scenario)), scenario]));
}

/** The figures that staff owe a funder. */
export function reportHandlers(context: Context) {
  const { dataDir } = context.options;
  return {
    'staff.evidence': handler(periodSchema, async (period) => {
      const evidence = unsettle(await context.workers.runPure('sumVisits', { dataDir, period }));
      const byRules = scenariosByRules(context.store);
      // Only a scenario that is still known can be named in the reader's language.
      const guesses = evidence.guesses.map((each) => ({ ...each, known: byRules.get(each.rules) }));
      return { ...evidence, guesses, period };
    }),

    'staff.exportVisits': handler(periodSchema, (period) =>
      saveAs(
        context.window,
        'visits.csv',
        visitsCsv(context.store.visits.byDay(period), localSeparator(context)),
      ),
    ),

    'staff.exportEvidence': handler(periodSchema, async (period) => {
      const separator = localSeparator(context);
      const csv = await context.workers.runPure('listVisits', { dataDir, period, separator });
      return saveAs(context.window, 'each-visit.csv', unsettle(csv));
    }),
  };
}
