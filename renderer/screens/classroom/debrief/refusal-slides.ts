/** The steps of a lesson of Bartleby Chess. */
import { predictionsOf } from '../../../../engine/classroom/debrief';
import { sum } from '../../../../engine/simulation/statistics';
import { t } from '../../../base/messages';
import { inHundred } from '../../../ui/odds/wording';
import type { Debriefing } from './debriefing.svelte';
import Guesses from './Guesses.svelte';
import Refusals from './Refusals.svelte';
import { cohortColour, slide, type Slide } from './slide';
import { readingName, teamsName } from './wording';

export function refusalSlides({ found: { games, teams }, refusals }: Debriefing): Slide[] {
  if (games.length === 0) return [];
  const readings = [...Map.groupBy(games, ({ options }) => readingName(options))];
  const rows = readings.map(([label, played], index) => {
    const numbers = [...new Set(played.map(({ team }) => team))];
    const predictions = numbers.flatMap((number) => predictionsOf(teams[number - 1]));
    return { label, colour: cohortColour(index), predictions, played };
  });
  const told = rows.map((row) => {
    const turns = sum(row.played.map((game) => game.turns));
    const refused = sum(row.played.map((game) => game.refused));
    const share = turns > 0 ? refused / turns : null;
    return {
      ...row,
      detail: t('debrief.turns', { refused, turns, games: row.played.length }),
      truth: { share, text: share === null ? '–' : inHundred(share) },
    };
  });
  const lead = t('lesson.predict.refusals');
  return [
    slide({ title: t('debrief.predicted'), lead, note: t('debrief.dots') }, Guesses, { rows }),
    slide({ title: t('debrief.happened'), lead, note: t('debrief.against') }, Guesses, {
      rows: told,
    }),
    ...games.map(({ id, team, options, status }) => {
      const words = {
        title: t('debrief.refusals'),
        lead: [teamsName(teams, [team]), readingName(options), t(`status.${status}`)].join(' · '),
        note: t('debrief.refusalsNote'),
      };
      return slide(words, Refusals, { refusals: refusals.get(id) });
    }),
  ];
}
