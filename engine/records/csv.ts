import { stringify } from 'csv-stringify/browser/esm/sync';

export type CsvRow = Record<string, string | number | null | undefined>;

/**
 * The byte-order mark makes Excel read UTF-8, and text that would start a formula gets a leading
 * apostrophe. With `continued`, only the rows, to follow earlier ones.
 */
export function makeCsv(columns: readonly string[], rows: CsvRow[], continued = false): string {
  const body = stringify(rows, {
    columns: [...columns],
    header: !continued,
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
    escape_formulas: true,
  });
  return continued ? body : `\uFEFF${body}`;
}
