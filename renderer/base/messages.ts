import type { IntlMessageFormat } from 'intl-messageformat';
import { twinNameParts } from '../../engine/citizens/account/twin';
import type { Scenario } from '../../engine/citizens/scenario';
import { withoutBidiControls } from '../../engine/formats/typed-text';
import { ENGLISH, type MessageKey } from '../../engine/languages/english';
import { directionOf, type Language } from '../../engine/languages/languages';
import { formatOf } from '../../engine/languages/message';
import { builtInKey } from './built-in-texts';
import { catalogues } from './catalogue.svelte';
import { settings } from './settings.svelte';

type Values = Record<string, string | number | boolean>;

const formats = new Map<string, IntlMessageFormat>();

const TURNS_TEXT = /[\p{Bidi_Control}\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** A name that runs right to left, or holds an override, must not take the code or date beside it along. */
export function isolated(text: string): string {
  if (directionOf(settings.language) === 'rtl' || !TURNS_TEXT.test(text)) return text;
  return `\u2068${withoutBidiControls(text)}\u2069`;
}

/** `formatOf` isolates the values of a sentence that runs right to left, where only `\u202d` is ours. */
function contained(value: Values[string]): Values[string] {
  return typeof value === 'string' ? isolated(value).replace(/[\u202a\u202b\u202e]/g, '') : value;
}

function format(message: string, language: Language, values: Values = {}): string {
  if (!/[{']/.test(message)) return message;
  const id = `${language} ${message}`;
  const made = formats.get(id) ?? formatOf(message, language);
  formats.set(id, made);
  const shown = Object.entries(values).map(([name, value]) => [name, contained(value)]);
  return String(made.format(Object.fromEntries(shown)));
}

/** The first use of `Intl` takes as long as building a screen, so a page that is waiting gets it over with. */
export function prepareMessages(): void {
  formatOf('{count, plural, other {#}}', 'en').format({ count: 1 });
}

/** The message for a key, in ICU MessageFormat. The result is text, never markup. */
export function t(key: MessageKey, values?: Values): string {
  const { language } = settings;
  const message = catalogues.get(language)?.[key];
  if (message) return format(message, language, values);
  return leftToRight(format(ENGLISH[key], 'en', values));
}

/** Keeps its order in a right-to-left page, where a sign or a full stop would change ends. */
export function leftToRight(text: string): string {
  return text && directionOf(settings.language) === 'rtl' ? `\u2066${text}\u2069` : text;
}

/** A gain or a loss. */
export function signed(change: number): string {
  const sign = change > 0 ? '+' : change < 0 ? '−' : '';
  return leftToRight(`${sign}${Math.abs(change)}`);
}

/** Tells the page its language, on which fonts, direction and a screen reader's voice depend. */
export function markLanguage(): void {
  const { language } = settings;
  Object.assign(document.documentElement, { lang: language, dir: directionOf(language) });
}

/** Text from a scenario: from the catalogue if it is built in, and otherwise as its author typed it. */
export function authored(text: string, scenario: Scenario): string {
  const key = builtInKey(text, scenario);
  return key ? t(key) : withoutBidiControls(text);
}

export function scenarioName(scenario: Scenario): string {
  const twin = twinNameParts(scenario.name);
  const name = authored(twin?.name ?? scenario.name, scenario);
  return twin ? t('twin.scenario', { name, rich: twin.rich }) : name;
}

/** For names shown together: those that are alike are numbered. */
export function toldApart(names: string[]): string[] {
  return names.map((name, index) => {
    const alike = (some: string[]): number => some.filter((each) => each === name).length;
    return alike(names) > 1 ? `${name} (${alike(names.slice(0, index + 1))})` : name;
  });
}

/** A language's name for itself. */
export function languageName(language: Language): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name[0].toUpperCase() + name.slice(1);
}

export function list(items: string[], type?: Intl.ListFormatType): string {
  const text = new Intl.ListFormat(settings.language, { type }).format(items.map(isolated));
  // A list takes its direction from its first letter, which may be that of a square.
  return items.length > 1 && directionOf(settings.language) === 'rtl' ? `\u200f${text}` : text;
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
