import { z } from 'zod';
import { rulesId } from '../../../db/history/rules-id';
import { languageSchema } from '../../../engine/languages/languages';
import { CHAPTERS, notesSchema, EXIT_POINTS, type Terms } from '../../../engine/exhibit/visits';
import { answerSchema, askedSchema } from '../../../engine/exhibit/questions';
import { moduleOf } from '../../../engine/games/games';
import { isLife } from '../../../engine/games/lives';
import type { Session } from '../../../engine/games/session';
import { questionOf } from '../../../engine/simulation/odds';
import { sum } from '../../../engine/simulation/statistics';
import { log } from '../../base/log';
import { VisitCounter } from '../visit-counter';
import type { Context } from '../../app/context';
import { visitorHandler } from '../../gateway/handler';

function termsOf({ setup, players }: Session): Terms {
  const scenario = moduleOf(setup).scenarioName(setup) ?? '';
  return { scenario, rules: rulesId(setup), level: players.black.level ?? null };
}

/** What is counted of each visit. */
export function visitHandlers(context: Context) {
  const { exhibit } = context;
  const visits = new VisitCounter(() => context.store.visits);

  /** Staff and students are not counted, and a count that cannot be stored must not undo a move that was. */
  function count(work: () => void): void {
    try {
      if (exhibit.open && exhibit.unattended) work();
    } catch (error) {
      log.warn('A visit could not be counted:', error);
    }
  }

  function begin(session: Session): void {
    const { setup, players } = session;
    const terms = termsOf(session);
    visits.beginLife(terms);
    // Nobody guesses at a life of choices, or at one between two people.
    if (!isLife(setup) || setup.scenario.offers || !terms.level) return;
    context.odds.wins(questionOf(setup.scenario, players), 'prefetch').then(
      ({ wins, lives }) => count(() => visits.noteOdds(terms, sum(wins) / lives)),
      (error) => log.warn('A visit’s odds were not found:', error),
    );
  }

  exhibit.events.on('reset', () => visits.end());
  exhibit.events.on('begin', (session) => count(() => begin(session)));
  exhibit.events.on('play', (session, { byHand, ended }) =>
    count(() => {
      if (byHand) visits.countMove();
      if (!ended) return;
      const { status, round, fen } = ended;
      visits.endLife(termsOf(session), { won: status === 'xin-won', round, fen });
    }),
  );

  return {
    'exhibit.visit': visitorHandler(
      z.object({ place: z.enum([...EXIT_POINTS, ...CHAPTERS]), language: languageSchema }),
      ({ place, language }) => count(() => visits.reach(place, language)),
    ),

    'exhibit.touch': visitorHandler(languageSchema, (language) =>
      count(() => visits.touch(language)),
    ),

    'exhibit.note': visitorHandler(notesSchema, (notes) => count(() => visits.note(notes))),

    'exhibit.answer': visitorHandler(
      answerSchema
        .pick({ when: true, language: true, choice: true })
        .extend({ asked: askedSchema })
        .refine(({ asked, language, choice }) => choice < asked.wordings[language]?.choices.length),
      ({ asked, ...answer }) =>
        count(() => {
          const question = context.store.questions.keep(asked);
          visits.answer({ ...answer, question, own: asked.kind === 'own' });
        }),
    ),
  };
}
