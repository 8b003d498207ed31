import { lacking, muster, wealth } from '../../../../engine/chess/army';
import { rulesOf, type Rule } from '../../../../engine/citizens/phases';
import type { Scenario } from '../../../../engine/citizens/scenario';
import type { Options } from '../../../../engine/bartleby/story';
import type { Lesson, LessonPlan } from '../../../../engine/classroom/lesson';
import { teamLabel, type Team } from '../../../../engine/classroom/team';
import { canonical } from '../../../../engine/formats/canonical';
import { list, t } from '../../../base/messages';
import { armyInWords, whenInWords } from '../../../games/citizens/wording';

export function lessonTitle({ title, kind }: LessonPlan): string {
  return title || t(`lesson.kind.${kind}`);
}

/** Sessions of 0.1.0 came without their lesson, so its question is not known. */
export function isImplied({ questions }: Lesson): boolean {
  return questions.some(({ text }) => !text);
}

export function readingName({ strikeInPlace }: Pick<Options, 'strikeInPlace'>): string {
  return t(strikeInPlace ? 'bartleby.strikeInPlace' : 'bartleby.guardInPlace');
}

export function teamName(team: Team): string {
  return teamsName([team], [1]);
}

/** Of those at these places, counted from 1. */
export function teamsName(teams: Team[], places: number[]): string {
  const labels = [...new Set(places)].map((place) => teamLabel(teams[place - 1]));
  return t('debrief.teams', { count: labels.length, numbers: list(labels) });
}

/** The gifts and the floor in which a policy differs from the life it began with. */
export function policyInWords(base: Scenario, policy: Scenario): string {
  const bare = (rule: Rule): string =>
    canonical({ ...Object(rule.terms), kind: rule.kind, label: '' });
  const before = rulesOf(base).map(bare);
  const parts = rulesOf(policy).flatMap((rule) => {
    if (before.includes(bare(rule))) {
      before.splice(before.indexOf(bare(rule)), 1);
      return [];
    }
    if (rule.kind === 'floor')
      return t('debrief.floor', { round: rule.round, least: rule.terms.wealth });
    if (rule.kind !== 'grant') return [];
    const { label, round, every, pieces } = rule.terms;
    // What the life gave anyway was not bought, and would look like overspending.
    const anyway = base.grants.find(
      (grant) => grant.label === label && grant.round === round && grant.every === every,
    );
    const [now, was] = [muster(pieces), muster(anyway?.pieces ?? {})];
    const [added, dropped] = [lacking(now, was), lacking(was, now)];
    if (wealth(added) === 0) return [];
    const army =
      wealth(dropped) === 0
        ? armyInWords(added)
        : t('debrief.instead', { army: armyInWords(added), dropped: armyInWords(dropped) });
    return t('debrief.gift', { when: whenInWords(policy, rule), army });
  });
  return parts.join(' · ') || t('debrief.nothingAdded');
}
