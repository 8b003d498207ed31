import { stringify } from 'csv-stringify/browser/esm/sync';

export type CsvRow = Record<string, string | number | null | undefined>;

/** Where numbers are written 1,5, Excel expects semicolons between columns. */
export const SEPARATORS = ['comma', 'semicolon'] as const;
export type Separator = (typeof SEPARATORS)[number];

/** What a spreadsheet expects in a region such as `fr-FR` or `es-MX`. */
export function separatorFor(locale: string): Separator {
  return (1.5).toLocaleString(locale, { numberingSystem: 'latn' }).includes(',')
    ? 'semicolon'
    : 'comma';
}

const DIALECTS = {
  comma: {},
  semicolon: {
    delimiter: ';',
    cast: {
      // Or a minus sign would be taken for the start of a formula.
      number: (value: number) => ({
        value: String(value).replace('.', ','),
        escape_formulas: false,
      }),
    },
  },
};

/**
 * The byte-order mark makes Excel read UTF-8, and text that would start a formula gets a leading
 * apostrophe. With `continued`, only the rows, to follow earlier ones.
 */
export function makeCsv(
  columns: readonly string[],
  rows: CsvRow[],
  continued = false,
  separator: Separator = 'comma',
): string {
  const body = stringify(rows, {
    columns: [...columns],
    header: !continued,
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
    escape_formulas: true,
    ...DIALECTS[separator],
  });
  return continued ? body : `\uFEFF${body}`;
}
