import type { z } from 'zod';
import type { Rank } from '../base/rank';
import type { Client } from './clients';

/** One thing a client may ask for. Its schema is both the check and the type of the payload. */
export interface Handler<Input = unknown, Output = unknown> {
  /** The least rank that may ask. */
  rank: Rank;
  schema: z.ZodType<unknown, Input>;
  /** Work that needs no waiting is done before it returns, so it can be part of a transaction. */
  run(payload: unknown, client: Client): Output | Promise<Output>;
}

function handlerFor(rank: Rank) {
  return <Schema extends z.ZodType, Output>(
    schema: Schema,
    run: (input: z.output<Schema>, client: Client) => Output | Promise<Output>,
  ): Handler<z.input<Schema>, Output> => ({
    rank,
    schema: schema as z.ZodType<unknown, z.input<Schema>>,
    run: (payload, client) => run(schema.parse(payload), client),
  });
}

/** In an exhibit this needs the PIN, as every file dialog must. */
export const handler = handlerFor('staff');
export const visitorHandler = handlerFor('visitor');
/** Changes nothing, and gives away no name. */
export const onlookerHandler = handlerFor('onlooker');
