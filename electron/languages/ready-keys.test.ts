import { expect, test } from 'vitest';
import { temporaryStore } from '../../db/testing';
import { ENGLISH } from '../../engine/languages/english';
import { SHIPPED_LANGUAGES } from '../../engine/languages/languages';
import { formatOf } from '../../engine/languages/message';
import { messagesOf } from './messages';
import { readyKeys } from './ready-keys';

test.each(SHIPPED_LANGUAGES)(
  'a ready lesson made in %s is recognised, but for what the teacher wrote',
  async (language) => {
    const store = temporaryStore();
    const messages = { ...ENGLISH, ...(await messagesOf(store, language)) };
    const texts = Object.keys(ENGLISH)
      .filter((key) => /^ready\.\w+\.(title|before|after|last)$/.test(key))
      .map((key) => formatOf(messages[key], language).format());
    const found = new Map(await readyKeys(store, [...texts, 'Was it fair?']));
    expect(new Set(found.keys())).toEqual(new Set(texts));
    expect(found.get(messages['ready.lot.before'])).toBe('ready.lot.before');
  },
);
