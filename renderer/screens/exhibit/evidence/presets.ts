import type { Period } from '../../../../engine/exhibit/period';

export const PRESETS = ['all', 'week', 'month', 'lastMonth', 'year', 'lastYear'] as const;
export type Preset = (typeof PRESETS)[number];

export const today = (): string => new Date().toLocaleDateString('sv');

/** Months count from 1, and both they and days may overflow. */
export function dayAt(year: number, month: number, day: number): string {
  return new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
}

export function periodOf(preset: Preset, now: string): Period {
  const [year, month, day] = now.split('-').map(Number);
  return {
    all: {},
    week: { from: dayAt(year, month, day - 6), to: now },
    month: { from: dayAt(year, month, 1), to: now },
    lastMonth: { from: dayAt(year, month - 1, 1), to: dayAt(year, month, 0) },
    year: { from: dayAt(year, 1, 1), to: now },
    lastYear: { from: dayAt(year - 1, 1, 1), to: dayAt(year - 1, 12, 31) },
  }[preset];
}
