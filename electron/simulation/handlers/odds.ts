import { z } from 'zod';
import { twoStarts } from '../../../engine/simulation/life-account';
import { questionSchema } from '../../../engine/simulation/odds';
import { MAX_EXPERIMENTS } from '../../../engine/simulation/tally';
import type { Context } from '../../app/context';
import { sessionFrom, sessionSourceSchema } from '../../history/session-source';
import { onlookerHandler, visitorHandler } from '../../gateway/handler';

const questionsSchema = z.array(questionSchema).max(MAX_EXPERIMENTS);

export function oddsHandlers(context: Context) {
  return {
    'odds.advance': onlookerHandler(questionsSchema, (questions) =>
      context.odds.advance(questions),
    ),

    'odds.advanceRanking': onlookerHandler(questionsSchema, (questions) =>
      context.odds.advance(questions, 'ranking'),
    ),

    'odds.twoStarts': onlookerHandler(questionSchema, (question) =>
      twoStarts(question, (asked) => context.odds.wins(asked)),
    ),

    'account.of': visitorHandler(sessionSourceSchema, async (source) =>
      context.accountant.of(await sessionFrom(context, source)),
    ),
  };
}
