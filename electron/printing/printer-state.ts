import type { PrinterInfo } from 'electron';

type Printer = Pick<PrinterInfo, 'name' | 'options'>;

/** Windows' own. They ask where to save or whom to call, even when told to be silent. */
const ASKS_QUESTIONS = /Print to PDF|XPS Document Writer|OneNote|^Fax$|^Adobe PDF$/i;
/** CUPS's reasons that mean no paper will come out. */
const BLOCKED = /-error\b|media-jam|media-(empty|needed)(?!-(report|warning))|offline|paused/;
const STOPPED = '5';

export function isSilent({ name }: Printer): boolean {
  return !ASKS_QUESTIONS.test(name);
}

/** Windows tells nothing of a jam, so there a printer that is listed is taken to be ready. */
export function stateOf(printer: Printer | undefined): 'ready' | 'missing' | 'stopped' {
  if (!printer) return 'missing';
  const options = printer.options as Partial<Record<string, string>>;
  const stopped =
    options['printer-state'] === STOPPED ||
    options['printer-is-accepting-jobs'] === 'false' ||
    BLOCKED.test(options['printer-state-reasons'] ?? '');
  return stopped ? 'stopped' : 'ready';
}
