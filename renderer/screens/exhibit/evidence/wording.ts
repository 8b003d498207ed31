import type { Period } from '../../../../engine/exhibit/period';
import { USUAL_CHOICES, type Wording } from '../../../../engine/exhibit/questions';
import { t } from '../../../base/messages';
import { settings } from '../../../base/settings.svelte';
import type { Bar } from '../../../ui/charts/Bars.svelte';

export const number = (count: number): string => count.toLocaleString(settings.language);

/** A day is no instant, so it is read and written in one zone, whatever the machine's. */
export function dateFormat(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(settings.language, { ...options, timeZone: 'UTC' });
}

export function daysInWords({ from, to }: Required<Period>): string {
  return dateFormat({ dateStyle: 'long' }).formatRange(new Date(from), new Date(to));
}

/** "1 min 40 sec". */
export function lengthInWords(length: number): string {
  const parts = { minute: Math.floor(length / 60), second: length % 60 };
  return Object.entries(parts)
    .filter(([unit, count]) => count > 0 || (length === 0 && unit === 'second'))
    .map(([unit, count]) => count.toLocaleString(settings.language, { style: 'unit', unit }))
    .join(' ');
}

export function barOf(label: string, count: number, total: number, colour?: string): Bar {
  return { label, value: count, text: t('evidence.of', { count, total }), colour };
}

/** Our question. A museum can reword what visitors are asked, but not this name for its old answers. */
export function usualWording(): Wording {
  const choices = USUAL_CHOICES.map((choice) => t(`evidence.answer.${choice}`));
  return { text: t('evidence.question'), choices };
}
