import { hasVote } from '../../../../engine/classroom/lesson';
import { t } from '../../../base/messages';
import { answersTo, type Asked } from './answers';
import type { Debriefing } from './debriefing.svelte';
import { lifeSlides, policySlides } from './life-slides';
import { passagesOf, widthOf } from './passages';
import Quotes from './Quotes.svelte';
import { discussionSlides } from './ready-slides';
import { realSlides } from './real-slides';
import { refusalSlides } from './refusal-slides';
import { slide, type Slide } from './slide';
import { societySlides } from './society-slides';
import { ballotSlides, firstVoteSlides, replaySlides } from './vote-slides';

/** What can be read at once from the back row. */
const MOST = { answers: 3, letters: 300, title: 130 };

/** In the order of their keys, which says nothing of who wrote them. */
export function answerSlides({ question, answers }: Asked, chosen: string[]): Slide[] {
  const shown = answers.filter(({ key }) => chosen.includes(key));
  const pages: string[][] = [];
  let open = true;
  for (const { text } of shown.sort((a, b) => (a.key < b.key ? -1 : 1))) {
    const last = pages.at(-1);
    if (open && last && last.length < MOST.answers && widthOf(last.join('') + text) <= MOST.letters)
      last.push(text);
    else pages.push(...passagesOf(text, MOST.letters).map((part) => [part]));
    open = widthOf(text) <= MOST.letters;
  }
  // A question too long for a title is shown whole first, and then by its beginning.
  const [title] = passagesOf(question, MOST.title);
  const asking = title === question || pages.length === 0 ? [] : passagesOf(question, MOST.letters);
  return [
    ...asking.map((part) => slide({ title: t('debrief.question') }, Quotes, { texts: [part] })),
    ...pages.map((texts) => slide({ title }, Quotes, { texts })),
  ];
}

/** Every step of a debrief. No student is named in any. */
export function deckOf(debriefing: Debriefing, chosen: string[], paper = false): Slide[] {
  const { lesson, teams } = debriefing.found;
  return [
    ...(hasVote(lesson) ? firstVoteSlides(debriefing) : []),
    // By the work that there is: 0.2.0 let a lesson change its kind while teams were at it.
    ...(lesson.kind === 'budget' ? policySlides : lifeSlides)(debriefing, paper),
    ...(hasVote(lesson) ? [...ballotSlides(debriefing), ...replaySlides(debriefing)] : []),
    ...societySlides(debriefing),
    ...refusalSlides(debriefing),
    ...answersTo(lesson, teams).flatMap((asked) => answerSlides(asked, chosen)),
    ...realSlides(debriefing, paper),
    ...(teams.length > 0 ? discussionSlides(lesson, paper) : []),
  ];
}
