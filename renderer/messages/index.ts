import { IntlMessageFormat } from 'intl-messageformat';
import type { Language } from '../../engine/settings';
import { settings } from '../app/settings.svelte';
import { CATALOGUES } from './catalogues';
import type { MessageKey } from './en';

type Values = Record<string, string | number | boolean>;

const formats = new Map<string, IntlMessageFormat>();

/** The message for a key, in ICU MessageFormat. The result is text, never markup. */
export function t(key: MessageKey, values?: Values): string {
  const { language } = settings;
  const message = CATALOGUES[language][key];
  if (!values) return message;
  const id = `${language} ${key}`;
  const format =
    formats.get(id) ?? new IntlMessageFormat(message, language, undefined, { ignoreTag: true });
  formats.set(id, format);
  return String(format.format(values));
}

const BUILT_IN_TEXTS = new Map(
  (Object.entries(CATALOGUES.en) as [MessageKey, string][])
    .filter(([key]) => key.startsWith('builtIn.'))
    .map(([key, text]) => [text, key]),
);

/** Text from a scenario: from the catalogue if it is built in, and otherwise as its author typed it. */
export function authored(text: string): string {
  const key = BUILT_IN_TEXTS.get(text);
  return key ? t(key) : text;
}

/** A language's name for itself. */
export function languageName(language: Language): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name[0].toUpperCase() + name.slice(1);
}

export function list(items: string[]): string {
  return new Intl.ListFormat(settings.language).format(items);
}

export function dateTime(time: number): string {
  return new Date(time).toLocaleString(settings.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
}

export function percent(share: number): string {
  // A tenth of a per cent matters only close to the ends of the scale.
  const digits = Math.min(share, 1 - share) < 0.1 ? 1 : 0;
  return share.toLocaleString(settings.language, {
    style: 'percent',
    maximumFractionDigits: digits,
  });
}
