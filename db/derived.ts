import { hash } from 'node:crypto';
import { moduleOf, replay, type Setup } from '../engine/games/games';
import type { Session } from '../engine/games/session';
import { summarise, type Summary } from '../engine/games/summary';

/** Letters that have no accent to drop, and signs that a keyboard types plainly. */
const PLAIN: Record<string, string> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ς: 'σ',
  '’': "'",
  '“': '"',
  '”': '"',
};
const UNPLAIN = new RegExp(`[${Object.keys(PLAIN).join('')}]`, 'g');

/** Without case or accents, so that "zoe" finds "Zoë" and "soren" finds "Søren". */
export function searchable(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(UNPLAIN, (letter) => PLAIN[letter]);
}

/** The identity of a scenario's rules, short enough to index. Empty for a game without scenarios. */
export function rulesId(setup: Setup): string {
  const key = moduleOf(setup).rulesKey(setup);
  return key === null ? '' : hash('sha256', key).slice(0, 16);
}

/** For a "what if", the summary of what it took over from its original. */
export function inheritance({
  setup,
  events,
  branchedFrom,
}: Pick<Session, 'setup' | 'events' | 'branchedFrom'>): Summary | null {
  if (!branchedFrom) return null;
  const before = events.slice(0, branchedFrom.at);
  return summarise(replay(setup, before).story(), before);
}
