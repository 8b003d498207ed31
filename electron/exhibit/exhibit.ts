import type { BrowserWindow } from 'electron';
import { lockDown } from './lockdown';

/** What a visitor's window may ask for. The rest, every file dialog among it, needs the PIN. */
const FOR_VISITORS =
  /^(exhibit\.|settings\.read$|scenarios\.list$|play\.(start|open|act|hint)$|simulator\.(start|progress|cancel)$)/;

/** Whether the app is an exhibit, and who is standing at it. */
export class Exhibit {
  staffPresent = false;
  /** The sessions of the present visit, which are all that a visitor may open. */
  readonly sessions = new Set<string>();
  private release: (() => void) | null = null;

  constructor(private readonly window: BrowserWindow) {}

  get open(): boolean {
    return this.release !== null;
  }

  get unattended(): boolean {
    return this.open && !this.staffPresent;
  }

  allows(request: string): boolean {
    return !this.unattended || FOR_VISITORS.test(request);
  }

  enter(): void {
    this.staffPresent = false;
    this.release ??= lockDown(this.window, () => this.staffPresent);
  }

  leave(): void {
    this.release?.();
    this.release = null;
  }
}
