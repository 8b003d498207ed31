import type { Period } from '../../../../engine/exhibit/period';
import { dayAt } from './presets';
import { dateFormat } from './wording';

export interface Column {
  label: string;
  count: number;
}

/** Drawn even if empty, so that one hour does not fill the page. */
const DAYTIME = [9, 17];

export function hourColumns(hours: Record<number, number>): Column[] {
  const known = [...DAYTIME, ...Object.keys(hours).map(Number)];
  return [...Array(Math.max(...known) + 1).keys()]
    .slice(Math.min(...known))
    .map((hour) => ({ label: `${hour}:00`, count: hours[hour] ?? 0 }));
}

/** Null for more than a month of days, which need the calendar. */
export function dayColumns(
  days: Record<string, number>,
  { from, to }: Required<Period>,
): Column[] | null {
  const [year, month, first] = from.split('-').map(Number);
  const all = Array.from({ length: 32 }, (_, at) => dayAt(year, month, first + at)).filter(
    (day) => day <= to,
  );
  if (all.length > 31) return null;
  const format = dateFormat(
    all.length > 7 ? { day: 'numeric' } : { day: 'numeric', month: 'short', weekday: 'short' },
  );
  return all.map((day) => ({ label: format.format(new Date(day)), count: days[day] ?? 0 }));
}
