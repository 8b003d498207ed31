import { IntlMessageFormat } from 'intl-messageformat';
import { en } from './en';

export type MessageKey = keyof typeof en;
type Values = Record<string, string | number | boolean>;

const formats = new Map<string, IntlMessageFormat>();

/** The message for a key, in ICU MessageFormat. The result is text, never markup. */
export function t(key: MessageKey, values?: Values): string {
  const message: string = en[key];
  if (!values) return message;
  let format = formats.get(message);
  if (!format) {
    format = new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true });
    formats.set(message, format);
  }
  return String(format.format(values));
}

const BUILT_IN_TEXTS = new Map(
  (Object.keys(en) as MessageKey[])
    .filter((key) => key.startsWith('builtIn.'))
    .map((key): [string, MessageKey] => [en[key], key]),
);

/** Text from a scenario: from the catalogue if it is built in, and otherwise as its author typed it. */
export function authored(text: string): string {
  const key = BUILT_IN_TEXTS.get(text);
  return key ? t(key) : text;
}

export function list(items: string[]): string {
  return new Intl.ListFormat('en').format(items);
}

export function dateTime(time: number): string {
  return new Date(time).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
}

export function percent(share: number): string {
  // A tenth of a per cent matters only close to the ends of the scale.
  const digits = Math.min(share, 1 - share) < 0.1 ? 1 : 0;
  return share.toLocaleString('en', { style: 'percent', maximumFractionDigits: digits });
}
