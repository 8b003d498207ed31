import { z } from 'zod';
import { rulesId } from '../../../db/history/rules-id';
import { languageSchema } from '../../../engine/languages/languages';
import { CHAPTERS, notesSchema, EXIT_POINTS, type Terms } from '../../../engine/exhibit/visits';
import { moduleOf } from '../../../engine/games/games';
import type { Session } from '../../../engine/games/session';
import { log } from '../../base/log';
import { VisitCounter } from '../visit-counter';
import type { Context } from '../../app/context';
import { findSession } from '../../app/sessions';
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

  exhibit.events.on('reset', () => visits.end());
  exhibit.events.on('begin', (session) => {
    if (session.twin?.role !== 'computer') count(() => visits.beginLife(termsOf(session)));
  });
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

    'exhibit.earlier': visitorHandler(z.string(), (id) =>
      visits.others(termsOf(findSession(context, id))),
    ),
  };
}
