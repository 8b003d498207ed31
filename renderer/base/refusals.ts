import type { Failure } from '../../electron/base/failure';
import { t } from './messages';

/** Why something failed, in the language on screen. */
export function explain({ code, detail, reason, file, event }: Failure): string {
  if (!reason) return t(`failure.${code}`, { detail });
  const values =
    reason.code === 'badValue'
      ? { ...reason, field: reason.field || t('refusal.wholeFile'), missing: !reason.found }
      : reason;
  const cause = t(`refusal.${reason.code}`, values);
  // People count from 1.
  const placed = event === undefined ? cause : t('refusal.inEvent', { number: event + 1, cause });
  return file === undefined ? placed : t('refusal.inFile', { file, cause: placed });
}
