import { lastGenerationWins, questionFor, type Debrief } from '../../engine/classroom/debrief';
import type { Simulated } from '../../engine/classroom/gradebook';
import { isOfChoices, type Lesson } from '../../engine/classroom/lesson';
import { winChance } from '../../engine/simulation/statistics';
import type { Context } from '../app/context';
import { findSession } from '../app/sessions';
import type { LessonSocieties } from './lesson-societies';

/** The gradebook's simulated figures for each team. Null if they were stopped. */
export async function gradebookFigures(
  context: Context,
  societies: LessonSocieties,
  lesson: Lesson,
  { cohorts, levies }: Debrief,
): Promise<Simulated | null> {
  const found: Simulated = { shares: new Map(), accounts: new Map() };
  // The slides' own figures, since more lives could put the teams in another order.
  const use = lesson.kind === 'budget' ? 'ranking' : 'whole';
  const odds = await context.odds.finished(cohorts.map(questionFor), use);
  for (const [index, { lives }] of cohorts.entries()) {
    const { tally, rough, brief } = odds[index];
    for (const { id, team } of lives) {
      found.shares.set(team, { share: winChance(tally).value, rough: rough || brief });
      // Each policy or way would need a study of its own, and a class would wait minutes for them.
      if (lesson.kind !== 'budget' && !isOfChoices(lesson))
        found.accounts.set(id, await context.accountant.of(findSession(context, id)));
    }
  }
  for (const { tax, teams } of levies) {
    const society = await societies.of(lesson, tax);
    if (!society) return null;
    const share = lastGenerationWins(society);
    for (const team of teams) found.shares.set(team, { share });
  }
  return found;
}
