import { z } from 'zod';

/** Each has a folder in `locales/`. Staff can add any other. */
export const SHIPPED_LANGUAGES = ['en', 'es', 'fr', 'de', 'pt', 'vi', 'zh', 'ar'];

/** A BCP 47 tag. */
export type Language = string;

/** The usual spelling of a tag, which translators' tools may write as `pt_BR`. */
export function parseLanguage(code: string): Language | undefined {
  try {
    const { baseName, language } = new Intl.Locale(code.trim().replaceAll('_', '-'));
    return language.length <= 3 ? baseName : undefined;
  } catch {
    return undefined;
  }
}

export const languageSchema = z
  .string()
  .max(35)
  .refine((code) => parseLanguage(code) === code);

/** The living scripts that run right to left. Node 20 has no `Intl.Locale.getTextInfo`. */
const LEFTWARD = /^(Adlm|Arab|Hebr|Mand|Nkoo|Rohg|Syrc|Thaa)$/;

/** Every message asks, and making a `Locale` is slow. */
const scripts = new Map<Language, string | undefined>();

export function directionOf(language: Language): 'ltr' | 'rtl' {
  if (!scripts.has(language)) scripts.set(language, new Intl.Locale(language).maximize().script);
  return LEFTWARD.test(scripts.get(language) ?? '') ? 'rtl' : 'ltr';
}

/** The first of a system's preferred languages that is shipped, in any region's form. */
export function nearestShipped(preferred: string[]): Language {
  const bare = preferred.map((code) => code.split(/[-_.@]/)[0].toLowerCase());
  return bare.find((code) => SHIPPED_LANGUAGES.includes(code)) ?? 'en';
}
