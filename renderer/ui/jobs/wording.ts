import type { Job, JobKind, Reports } from '../../../electron/jobs/kinds';
import { t } from '../../base/messages';
import { explain } from '../../base/errors';

export interface JobWording {
  title: string;
  lines?: string[];
  /** What went wrong, and with what. */
  failures?: { file: string; cause: string }[];
}

const worded = (failures: Reports['import']['failures']): JobWording['failures'] =>
  failures.map(({ file, why }) => ({ file, cause: explain(why) }));

const exported = ({
  paths,
  count,
  teams,
  failed,
  failures,
}: NonNullable<Reports['export']>): JobWording => ({
  title: count > teams ? t('export.done', { count: count - teams }) : t('export.teams', { teams }),
  lines: [
    ...(count > teams && teams > 0 ? [t('export.teams', { teams })] : []),
    ...paths.map((path) => t('saved', { path })),
    ...(failed > 0 ? [t('export.leftOut', { failed })] : []),
  ],
  failures: worded(failures),
});

const ACCOUNTS: { [Kind in JobKind]: (report: Reports[Kind]) => JobWording } = {
  import: ({ failures, stopped, ...counts }) => ({
    title: t(stopped ? 'jobs.import.stopped' : 'history.imported'),
    lines: [
      ...(counts.teams > 0 ? [t('jobs.teamsAdded', counts)] : []),
      t('history.importCounts', {
        ...counts,
        added: counts.added - counts.teams - counts.erasures,
        skipped: counts.skipped - counts.deleted,
      }),
      ...(counts.replaced + counts.forked > 0 ? [t('history.importMerged', counts)] : []),
      ...(counts.annotated > 0 ? [t('jobs.annotated', counts)] : []),
      ...(counts.deleted > 0 ? [t('jobs.deleted', counts)] : []),
      ...(counts.erasures > 0 ? [t('jobs.erasures', counts)] : []),
      ...(stopped ? [t('jobs.import.rest')] : []),
    ],
    failures: worded(failures),
  }),
  export: (report) =>
    report
      ? exported(report)
      : { title: t('jobs.export.stopped'), lines: [t('jobs.export.unsaved')] },
  society: (report) => ({ title: t('jobs.society.done', report) }),
  votes: (report) => ({ title: t('jobs.votes.done', report) }),
  pdf: ({ path, stopped }) => ({ title: stopped ? t('jobs.pdf.failed') : t('saved', { path }) }),
  finish: (report) => ({ title: t('jobs.finish.done', report) }),
  reliving: (report) => ({ title: t('jobs.relived', report) }),
  simulation: (report) => ({ title: t('jobs.simulated', report) }),
};

export function accountOf<Kind extends JobKind>({ kind, end }: Job<Kind>): JobWording {
  const kindOf: JobKind = kind;
  if (!end) return { title: t(`jobs.${kindOf}`) };
  if ('value' in end) return ACCOUNTS[kind](end.value);
  return { title: t(`jobs.${kindOf}.failed`), lines: [explain(end.failure)] };
}
