import { describeFailure, type FailureCode } from './base/failure';

const CAUSES: Partial<Record<FailureCode, string>> = {
  'disk-full': 'The disk that holds its data folder is full.',
  'read-only': 'It is not allowed to write to its data folder.',
};

/** In English: the chosen language is in the database that could not be opened. */
export function explainStartFailure(error: unknown, dataDir: string): string {
  const { code, detail } = describeFailure(error);
  const cause = CAUSES[code] ?? '';
  return `${`Citizen's Chess cannot start. ${cause}`.trim()}\nData folder: ${dataDir}\n${detail}`;
}
