import { linkSchema } from '../../../engine/exhibit/card';

/** A link as staff type it, perhaps without `https://`. Undefined if it is no web address. */
export function readLink(typed: string): string | undefined {
  const text = typed.trim();
  const url = URL.parse(/^[a-z]+:(?!\d)/i.test(text) ? text : `https://${text}`);
  if (!url || url.username || url.password || /\s/.test(text)) return undefined;
  return linkSchema.safeParse(url.href).data;
}
