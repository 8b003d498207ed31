/** Opening hours, by the clock on the wall: the computer's own time zone, with its clock changes. */
import type { Hours } from '../../engine/exhibit/hours';

/** One opening, in milliseconds since 1970. */
interface Opening {
  from: number;
  to: number;
}

/** Those of the week before `now` and the week after, in order. */
function openingsAround(hours: Hours, now: number): Opening[] {
  const today = new Date(now);
  const at = (day: number, time: string): Date => {
    const [hour, minute] = time.split(':').map(Number);
    return new Date(today.getFullYear(), today.getMonth(), today.getDate() + day, hour, minute);
  };
  return Array.from({ length: 17 }, (_, index) => index - 8).flatMap((day) => {
    const times = hours[(at(day, '12:00').getDay() + 6) % 7];
    if (!times) return [];
    const { opens, closes } = times;
    return { from: +at(day, opens), to: +at(closes <= opens ? day + 1 : day, closes) };
  });
}

/** With no hours set, a museum never closes. */
export function isOpen(hours: Hours | null, now: number): boolean {
  return !hours || openingsAround(hours, now).some(({ from, to }) => from <= now && now < to);
}

export function lastOpening(hours: Hours, now: number): Opening | undefined {
  return openingsAround(hours, now).findLast(({ from }) => from <= now);
}

export function nextOpening(hours: Hours, now: number): number | undefined {
  return openingsAround(hours, now).find(({ from }) => from > now)?.from;
}
