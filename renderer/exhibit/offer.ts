import type { Scenario } from '../../engine/citizens/scenario';
import { BUILT_IN, DEFAULT_SCENARIO } from '../../engine/citizens/scenarios';
import type { Setup } from '../../engine/games';
import { settings } from '../app/settings.svelte';
import { DEFAULT_SETUPS } from '../home/setups';
import { scenariosOf } from '../scenarios/library.svelte';
import { Odds } from '../simulator/odds.svelte';
import { usualRun } from '../simulator/usual';

export function offeredScenarios(): Scenario[] {
  const found = scenariosOf(settings.exhibit.scenarios);
  return found.length > 0 ? found : [BUILT_IN[DEFAULT_SCENARIO]];
}

/** Those on offer, and if that is only one, another to set beside it. */
export function comparedScenarios(): Scenario[] {
  const offered = offeredScenarios();
  if (offered.length > 1) return offered;
  return [
    offered[0],
    BUILT_IN[offered[0] === BUILT_IN[DEFAULT_SCENARIO] ? 'born-wealthy' : DEFAULT_SCENARIO],
  ];
}

/** Everything a visitor can play, the one that opens a visit first. */
export function offeredSetups(): Setup[] {
  const { games } = settings.exhibit;
  return [
    ...(games.includes('citizens')
      ? offeredScenarios().map((scenario): Setup => ({ game: 'citizens', scenario }))
      : []),
    ...(games.includes('bartleby') ? [DEFAULT_SETUPS.bartleby] : []),
  ];
}

/** The odds of `comparedScenarios`, worked out while nobody is waiting for them. */
export const exhibitOdds = new Odds();
let asked = '';

export function prepareOdds(): void {
  const run = usualRun(
    comparedScenarios().map((scenario) => ({ scenario, entropy: settings.exhibit.level })),
  );
  if (JSON.stringify(run) === asked) return;
  asked = JSON.stringify(run);
  exhibitOdds.start(run).catch(() => (asked = ''));
}
