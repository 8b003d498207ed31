import { t } from '../messages';
import { CallError } from './api';

export interface Notice {
  text: string;
  failed?: boolean;
  action?: { label: string; run: () => void };
}

const SHOWN_FOR = 12_000;

let notice = $state.raw<Notice | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

export function currentNotice(): Notice | null {
  return notice;
}

export function notify(next: Notice | null): void {
  notice = next;
  clearTimeout(timer);
  if (next) timer = setTimeout(() => notify(null), SHOWN_FOR);
}

/** From now on, a call that fails and is not caught says why. */
export function reportFailures(): void {
  addEventListener('unhandledrejection', (event) => {
    if (!(event.reason instanceof CallError)) return;
    event.preventDefault();
    const { code, detail } = event.reason.failure;
    notify({ text: t(`failure.${code}`, { detail }), failed: true });
  });
}

/** Says where a file went; nothing, if saving it was cancelled. */
export function announceSaved(path: string | null): void {
  if (path) notify({ text: t('saved', { path }) });
}
