import type { Scenario } from '../../../engine/citizens/scenario';
import { BUILT_IN, DEFAULT_SCENARIO } from '../../../engine/citizens/scenarios';
import { GAME_NAMES, moduleOf, type Setup } from '../../../engine/games/games';
import { isLife, lifeIn, LIVES } from '../../../engine/games/lives';
import { call } from '../../base/api';
import { scenariosOf } from '../../base/library.svelte';
import { go } from '../../base/router.svelte';
import { mode, settings } from '../../base/settings.svelte';
import { visitNotes } from '../../base/visit';
import { presenterOf } from '../../table/presenter';
import { enterSession } from '../../table/start';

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
  return GAME_NAMES.filter((game) => settings.exhibit.games.includes(game)).flatMap((game) =>
    game === LIVES ? offeredScenarios().map(lifeIn) : presenterOf({ game }).usual(),
  );
}

/** The two that the attract loop shows side by side. */
export function postedSetups(): Setup[] {
  const [first] = offeredSetups();
  if (isLife(first)) return comparedScenarios().slice(0, 2).map(lifeIn);
  return [first, presenterOf(first).poster().beside];
}

const LIVED = 'lived';

/** Whoever has seen a life, even at the full table, no longer has a view from before it. */
export function noteLife(): void {
  sessionStorage.setItem(LIVED, 'yes');
}

/** The question comes before a visitor's first life, of either kind. */
const questionIsDue = (): boolean =>
  mode.exhibit && !visitNotes().asked && !sessionStorage.getItem(LIVED);

export function beginChoices(): void {
  go({ screen: questionIsDue() ? 'question' : 'choices' });
}

/** One visitor is given the stage, and two the full table. */
export async function playAsVisitor(setup: Setup, together = false): Promise<void> {
  if (moduleOf(setup).scenarioName(setup)) {
    if (!together && questionIsDue()) return go({ screen: 'question', setup });
    noteLife();
  }
  const players = { white: {}, black: together ? {} : { level: settings.exhibit.level } };
  const stage = presenterOf(setup).ofChoices?.(setup) ? 'choices' : 'visit';
  return enterSession(() => call('play.start', { setup, players }), together ? 'play' : stage);
}
