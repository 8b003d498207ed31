/** What is said in a life of choices, where that is not what a visit says. */
import { wealth } from '../../../engine/chess/army';
import { startOf, type Start } from '../../../engine/citizens/account/starts';
import { decisionsOf } from '../../../engine/citizens/choosing';
import type { Scenario } from '../../../engine/citizens/scenario';
import type { CitizensStory } from '../../../engine/citizens/story';
import type { Ranges, Replayed, WayOdds } from '../../../engine/simulation/ways';
import { list, t } from '../../base/messages';
import { speech } from '../../base/settings.svelte';
import { offerTitle } from '../../games/citizens/offer-wording';
import * as visit from '../exhibit/visit/script';
import type { Moment, Words } from '../exhibit/visit/script';
import { changesIn } from '../exhibit/visit/changes';

export function startName(start: Start): string {
  return t('choices.start', { start });
}

export function born({ story: { scenario } }: Moment): Words {
  const reading = scenario.ages ? [t('choices.ages')] : [];
  return [startName(startOf(scenario)), t('choices.wealth'), ...reading];
}

export function coin(moment: Moment): Words {
  const named = moment.story.scenario.queenCoin?.label;
  return [...visit.coin(moment), ...(named ? [t('choices.reading')] : [])];
}

export function dice(moment: Moment): Words {
  const named = moment.story.scenario.dice?.label;
  return [...visit.dice(moment), ...(named ? [t('choices.reading')] : [])];
}

/** Our own voice is waited for. A screen reader cannot keep up with every row, and gets the largest. */
export function changesAloud({ story, frame: { round } }: Moment, [title]: Words): string[] {
  const rows = changesIn(story, round)
    .toSorted((a, b) => wealth(b.pieces) - wealth(a.pieces))
    .map(({ why, way, pieces }) => `${why}: ${t('film.way', { way })} ${wealth(pieces)}`);
  return [title, ...(speech.on ? rows : rows.slice(0, 1))];
}

export function outcome({ status, scenario, rounds }: CitizensStory): string {
  if (status !== 'xin-won') return t('choices.noWin');
  return t('choices.won', { when: visit.when(scenario, rounds.length) });
}

export function over({ story }: Moment): Words {
  return [outcome(story), t('choices.ask')];
}

export const shareOf = ({ won, lives }: WayOdds): number => (lives > 0 ? won / lives : 0);

/** The lesson is drawn only from figures that have settled, and only if they bear it out. */
export function rangesLead(ranges: Ranges | undefined): string {
  if (!ranges?.settled) return t('ranges.counting');
  const [poor, , rich] = ranges.starts;
  return t(shareOf(poor.best) < shareOf(rich.worst) ? 'ranges.apart' : 'ranges.overlap');
}

/** The offers that won most often from the start that the life had. */
export function bestWay(scenario: Scenario, { starts, own, settled }: Ranges): string {
  const way = starts.find(({ start }) => start === own)?.best.way;
  if (!settled || !way) return '';
  const taken = decisionsOf(scenario).flatMap(({ offers }, at) =>
    way[at] ? [offerTitle(offers[way[at] - 1], scenario)] : [],
  );
  return t('ranges.best', { offers: list(taken), count: taken.length });
}

export function rangesNote({ ways, everyWay, levels }: Ranges): string {
  const [xin, entropy] = [t(`level.${levels.xin}`), t(`level.${levels.entropy}`)];
  return t('ranges.note', { ways, everyWay, xin, entropy });
}

export interface ReplayRow {
  round: number;
  when: string;
  chosen: string;
  there: string;
  barred: boolean;
}

/** Each of the player's choices, and what became of it in the other life. */
export function replayRows(scenario: Scenario, { choices }: Replayed): ReplayRow[] {
  return choices.map(({ round, wanted, outcome }) => {
    const offers = decisionsOf(scenario).find((each) => each.round === round)?.offers;
    const offer = offers?.find(({ name }) => name === wanted);
    return {
      round,
      when: visit.when(scenario, round),
      chosen: offer ? offerTitle(offer, scenario) : t('card.none'),
      there: t(`replay.${outcome}`),
      barred: outcome === 'out-of-reach',
    };
  });
}
