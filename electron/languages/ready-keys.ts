import type { Store } from '../../db/store';
import { ENGLISH, isMessageKey, type MessageKey } from '../../engine/languages/english';
import { languagesIn, messagesOf } from './messages';

const KEYS = Object.keys(ENGLISH)
  .filter(isMessageKey)
  .filter((key) => /^ready\.\w+\.(title|before|after|last)$/.test(key));

/**
 * A ready lesson is stored in its teacher's language. This finds the message behind each title or
 * question that the teacher has left as it came, so that a student can read it in their own.
 */
export async function readyKeys(store: Store, texts: string[]): Promise<[string, MessageKey][]> {
  const found = new Map<string, MessageKey>();
  for (const language of languagesIn(store)) {
    if (texts.every((text) => found.has(text))) break;
    const messages = { ...ENGLISH, ...(await messagesOf(store, language)) };
    for (const key of KEYS) if (texts.includes(messages[key])) found.set(messages[key], key);
  }
  return [...found];
}
