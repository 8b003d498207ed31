import type { Settled } from '../base/failure';
import type { ExportReport } from '../storage/transfer/export';
import type { ImportReport } from '../storage/transfer/import';

/** What each kind of job reports at its end. The window's wording for them is checked against this. */
export interface Reports {
  import: ImportReport;
  /** Null if it was stopped. */
  export: ExportReport | null;
  society: { stopped: boolean };
  votes: { stopped: boolean };
  pdf: { path: string; stopped: boolean };
  simulation: { lives: number; stopped: boolean };
  finish: { count: number; stopped: boolean };
  reliving: { stopped: boolean };
}

export type JobKind = keyof Reports;

export interface Job<Kind extends JobKind = JobKind> {
  id: number;
  kind: Kind;
  /** From 0 to 1. */
  share: number;
  stoppable: boolean;
  /** Null while it runs. */
  end: Settled<Reports[Kind]> | null;
  /** It failed, wholly or in part, and so stays until it is dismissed. */
  flawed: boolean;
}
