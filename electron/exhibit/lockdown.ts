import { app, type BrowserWindow, type Event, type Input } from 'electron';
import type { TaughtKeys } from '../../engine/exhibit/keypad';
import { system } from '../systems';
import { setMenu } from '../window/window';
import { editFor, isBarred } from './keys';

/** Kiosk mode blocks switching apps on macOS, which staff must do to set the first PIN. */
export function fillScreen(window: BrowserWindow, hasPin: boolean): void {
  if (window.isMinimized()) window.restore();
  if (!hasPin) return window.setFullScreen(true);
  const state = { kiosk: window.isKiosk(), fullScreen: window.isFullScreen() };
  for (const step of system.kioskSteps(state)) window.setKiosk(step);
}

/** Closes the ways out of the window that an app can close. Returns the function that reopens them. */
export function lockDown(
  window: BrowserWindow,
  staffPresent: () => boolean,
  hasPin: () => boolean,
  taughtKeys: () => TaughtKeys,
): () => void {
  const contents = window.webContents;
  let quitting = false;

  // The system shutting down, and staff quitting, must still get through.
  const allowQuit = (): void => void (quitting = true);
  const blockClose = (event: Event): void => void (quitting || event.preventDefault());
  const blockShortcut = (event: Event, input: Input): void => {
    const edit = staffPresent() && input.type === 'keyDown' ? editFor(input) : undefined;
    if (edit) contents[edit]();
    if (edit || (!staffPresent() && isBarred(input, taughtKeys))) event.preventDefault();
  };
  const regain = (): void => fillScreen(window, hasPin());

  setMenu({ locked: true });
  regain();
  void contents.setVisualZoomLevelLimits(1, 1);
  app.on('before-quit', allowQuit);
  window.on('close', blockClose).on('minimize', regain).on('leave-full-screen', regain);
  contents.on('before-input-event', blockShortcut);

  return () => {
    contents.off('before-input-event', blockShortcut);
    window.off('close', blockClose).off('minimize', regain).off('leave-full-screen', regain);
    app.off('before-quit', allowQuit);
    window.setKiosk(false);
    window.setFullScreen(false);
    setMenu({ locked: false });
  };
}
