import { z } from 'zod';
import { RecordError } from '../games';

type Schema = z.core.JSONSchema.JSONSchema;

/** Without letter case, separators or a plural. */
function stem(word: string): string {
  return word
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .replace(/s$/, '');
}

function refuse(path: string, value: unknown, allowed: string): never {
  const found = value === undefined ? 'is missing' : `is ${JSON.stringify(value).slice(0, 60)}`;
  throw new RecordError(`${path || 'The file'} ${found}: it must be ${allowed}.`);
}

/**
 * Reads data that a person typed. Letter case, plurals and numbers in quotes are forgiven. Anything
 * else that `schema` does not allow, an unknown field above all, throws a `RecordError` that names
 * the field and what it may be.
 */
export function parseTyped<Output>(schema: z.ZodType<Output>, data: unknown): Output {
  return schema.parse(tidy(z.toJSONSchema(schema, { io: 'input' }), data, ''));
}

function tidy(schema: Schema, value: unknown, path: string): unknown {
  const options = schema.anyOf ?? [schema];
  const nullable = options.some(({ type }) => type === 'null');
  if (nullable && (value === null || value === 'null')) return null;
  const [shape] = options;
  const fail = (allowed: string): never =>
    refuse(path, value, nullable ? `${allowed}, or null` : allowed);

  const choices = shape.enum ?? (shape.const === undefined ? undefined : [shape.const]);
  if (choices) {
    const choice = choices.find((each) => stem(String(each)) === stem(String(value)));
    return choice ?? fail(choices.map((each) => JSON.stringify(each)).join(' or '));
  }
  switch (shape.type) {
    case 'integer': {
      const { minimum = 0, maximum = Infinity } = shape;
      const number = typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value;
      const fits =
        typeof number === 'number' &&
        Number.isInteger(number) &&
        number >= minimum &&
        number <= maximum;
      return fits ? number : fail(`a whole number from ${minimum} to ${maximum}`);
    }
    case 'string': {
      const { minLength = 0, maxLength = Infinity } = shape;
      const fits =
        typeof value === 'string' && value.trim().length >= minLength && value.length <= maxLength;
      return fits ? value : fail(`text of ${minLength} to ${maxLength} characters`);
    }
    case 'boolean':
      return /^(true|false)$/i.test(String(value))
        ? /^t/i.test(String(value))
        : fail('true or false');
    case 'array': {
      const { minItems = 0, maxItems = Infinity } = shape;
      if (!Array.isArray(value) || value.length < minItems || value.length > maxItems) {
        return fail(`a list of ${minItems} to ${maxItems} entries`);
      }
      return value.map((item, index) => tidy(shape.items as Schema, item, `${path}[${index}]`));
    }
    default: {
      const fields = fieldsOf(shape);
      const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
      if (!isObject) return fail(`an object with the fields ${Object.keys(fields).join(', ')}`);
      return tidyFields(fields, shape.required ?? [], value, path);
    }
  }
}

function fieldsOf({
  properties,
  propertyNames,
  additionalProperties,
}: Schema): Record<string, Schema> {
  if (properties) return properties as Record<string, Schema>;
  const names = (propertyNames as Schema).enum ?? [];
  return Object.fromEntries(names.map((name) => [name, additionalProperties]));
}

function tidyFields(
  fields: Record<string, Schema>,
  required: string[],
  typed: object,
  path: string,
): object {
  const names = Object.keys(fields);
  const within = (name: string): string => (path ? `${path}.${name}` : name);
  const tidied: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(typed)) {
    const name = names.find((each) => stem(each) === stem(key));
    if (!name)
      throw new RecordError(
        `${within(key)} is not a field. The fields here are ${names.join(', ')}.`,
      );
    if (name in tidied) throw new RecordError(`${within(name)} is given twice.`);
    // An optional field may be spelt out as null.
    const omitted = value === null && !required.includes(name) && !fields[name].anyOf;
    tidied[name] = omitted ? undefined : tidy(fields[name], value, within(name));
  }
  for (const name of required) if (!(name in tidied)) tidy(fields[name], undefined, within(name));
  return Object.fromEntries(Object.entries(tidied).filter(([, value]) => value !== undefined));
}
