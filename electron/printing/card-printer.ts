import { setTimeout as pause } from 'node:timers/promises';
import type { PrinterInfo, WebContents } from 'electron';
import type { Card } from '../../engine/exhibit/card';
import type { Facts } from '../exhibit/health';
import type { Context } from '../app/context';
import { messageOf } from '../base/failure';
import { log } from '../base/log';
import type { PdfPrinter } from './pdf-printer';
import { isSilent, stateOf } from './printer-state';

/** Milliseconds: for the system to list its printers, and for it to take a card. */
const PATIENCE = { list: 5000, print: 30_000 };

function send(page: WebContents, deviceName: string): Promise<void> {
  return new Promise((resolve, reject) => {
    page.print(
      { silent: true, deviceName, usePrinterDefaultPageSize: true, printBackground: true },
      (sent, reason) => (sent ? resolve() : reject(new Error(reason))),
    );
  });
}

/** Prints a visit's card on the printer that staff named. It never asks, throws or waits for long. */
export class CardPrinter {
  private printers: PrinterInfo[] | null = null;
  private listing: Promise<PrinterInfo[]> | null = null;
  /** The printer on which the latest card failed. */
  private failedOn: string | null = null;

  constructor(
    private readonly context: Context,
    private readonly sheets: PdfPrinter,
  ) {
    void this.look();
  }

  private get name(): string | null {
    return this.context.store.settings.read().printer;
  }

  /** As it was last seen. */
  get state(): Facts['printer'] {
    const { name, printers } = this;
    if (name === null) return 'none';
    const state = printers ? stateOf(printers.find((each) => each.name === name)) : 'ready';
    return state === 'ready' && this.failedOn === name ? 'failed' : state;
  }

  async list(): Promise<{ name: string; label: string }[]> {
    // A system that hangs is asked once, however many wait for it.
    this.listing ??= this.context.window.webContents
      .getPrintersAsync()
      .catch(() => [])
      .finally(() => (this.listing = null));
    const found = await Promise.race([this.listing, pause(PATIENCE.list, [], { ref: false })]);
    this.printers = found.filter(isSilent);
    return this.printers.map(({ name, displayName }) => ({ name, label: displayName || name }));
  }

  async look(): Promise<void> {
    if (this.context.store.db.open && this.name !== null) await this.list();
  }

  /** Whether the system took the card. */
  async print({ card, language }: { card: Card; language: string }): Promise<boolean> {
    await this.look();
    const { name, state } = this;
    if (name === null || state === 'missing' || state === 'stopped') return false;
    try {
      const order = { sheet: { name: 'card', card }, language };
      const signal = AbortSignal.timeout(PATIENCE.print);
      await this.sheets.layOut(order, signal, (page) => send(page, name));
      this.failedOn = null;
    } catch (error) {
      log.warn(`A card was not printed: ${messageOf(error)}`);
      this.failedOn = name;
    }
    return this.failedOn === null;
  }
}
