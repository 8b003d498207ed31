import type { z } from 'zod';

/** One thing the window may ask for. Its schema is both the check and the type of the payload. */
export interface Handler<Input = unknown, Output = unknown> {
  schema: z.ZodType<unknown, Input>;
  run(payload: unknown): Promise<Output>;
}

export function handler<Schema extends z.ZodType, Output>(
  schema: Schema,
  run: (input: z.output<Schema>) => Output | Promise<Output>,
): Handler<z.input<Schema>, Output> {
  return {
    schema: schema as z.ZodType<unknown, z.input<Schema>>,
    run: async (payload) => run(schema.parse(payload)),
  };
}
