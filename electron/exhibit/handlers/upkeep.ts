import { z } from 'zod';
import { cardSchema } from '../../../engine/exhibit/card';
import { EXHIBIT_LIMITS } from '../../../engine/exhibit/settings';
import { languageSchema } from '../../../engine/languages/languages';
import type { Context } from '../../app/context';
import { handler, onlookerHandler, visitorHandler } from '../../gateway/handler';
import { CardPrinter } from '../../printing/card-printer';
import type { PdfPrinter } from '../../printing/pdf-printer';
import { Caretaker } from '../../upkeep/caretaker';
import { HealthWatch } from '../../upkeep/health-watch';
import { judgeHealth } from '../health';
import { isOpen } from '../opening-hours';
import type { Wall } from '../wall';

const orderSchema = z.object({ card: cardSchema, language: languageSchema });

/** What lets an exhibit run with nobody beside it: rest, health, and the printer of its cards. */
export function upkeepHandlers(context: Context, wall: Wall, sheets: PdfPrinter) {
  const { exhibit } = context;
  const printer = new CardPrinter(context, sheets);
  const caretaker = new Caretaker(context, wall);
  const health = new HealthWatch(context, { wall, caretaker, printer });

  let printed = false;
  exhibit.events.on('reset', () => (printed = false));
  /** Cards are not left to pile up behind a jam. One that failed may have been a passing fault. */
  const mayPrint = (): boolean =>
    exhibit.open && !printed && ['ready', 'failed'].includes(printer.state);

  async function print(order: z.infer<typeof orderSchema>): Promise<boolean> {
    const sent = await printer.print(order);
    health.publish();
    return sent;
  }

  return {
    'upkeep.isOpen': visitorHandler(z.void(), () =>
      isOpen(context.store.settings.read().hours, Date.now()),
    ),
    'upkeep.rest': visitorHandler(z.void(), () => {
      if (!exhibit.open || !exhibit.unattended) return;
      caretaker.rest(true);
      health.publish();
    }),
    'upkeep.resting': onlookerHandler(z.void(), () => caretaker.resting),

    'upkeep.voiceless': visitorHandler(
      z.array(languageSchema).max(EXHIBIT_LIMITS.languages),
      (languages) => void (health.voiceless = languages),
    ),
    'upkeep.health': handler(z.void(), () => {
      void printer.look();
      // So that `status` says what staff see.
      health.publish();
      return judgeHealth(health.facts(), Date.now());
    }),

    'card.printers': handler(z.void(), () => printer.list()),
    'card.test': handler(orderSchema, print),
    'card.mayPrint': visitorHandler(z.void(), () => printer.look().then(mayPrint)),
    'card.print': visitorHandler(orderSchema, (order) => {
      if (!mayPrint()) return false;
      printed = true;
      return print(order);
    }),
  };
}
