import type { Context } from './app/context';
import { appHandlers } from './app/handlers/app';
import { backupHandlers } from './storage/handlers/backups';
import { binHandlers } from './history/handlers/bin';
import { classFolderHandlers } from './classroom/handlers/class-folder';
import { lessonHandlers } from './classroom/handlers/lessons';
import { debriefHandlers } from './classroom/handlers/debrief';
import { exhibitHandlers } from './exhibit/handlers/exhibit';
import { filePickerHandlers } from './exhibit/handlers/file-picker';
import { historyHandlers } from './history/handlers/history';
import { hundredHandlers } from './simulation/handlers/hundred';
import { jobHandlers } from './app/handlers/jobs';
import { languageHandlers } from './languages/handlers';
import { markHandlers } from './classroom/handlers/marks';
import { oddsHandlers } from './simulation/handlers/odds';
import { twinHandlers } from './play/handlers/twin';
import { playHandlers } from './play/handlers/play';
import { printHandlers } from './printing/handlers';
import { reviewHandlers } from './history/handlers/review';
import { studyHandlers } from './history/handlers/study';
import { roomHandlers } from './room/handlers';
import { scenarioHandlers } from './simulation/handlers/scenarios';
import { simulatorHandlers } from './simulation/handlers/simulator';
import { societyHandlers } from './simulation/handlers/society';
import { reportHandlers } from './exhibit/handlers/reports';
import { staffHandlers } from './exhibit/handlers/staff';
import { kioskHandlers } from './classroom/handlers/kiosk';
import { teamHandlers } from './classroom/handlers/team';
import { transferHandlers } from './storage/handlers/transfer';
import { visitHandlers } from './exhibit/handlers/visits';
import { brandingHandlers } from './exhibit/handlers/branding';
import { waysHandlers } from './simulation/handlers/ways';
import { upkeepHandlers } from './exhibit/handlers/upkeep';
import { PdfPrinter } from './printing/pdf-printer';
import { openWall, wallHandlers } from './exhibit/handlers/wall';

export function createApi(context: Context) {
  const wall = openWall(context);
  const sheets = new PdfPrinter(context);
  return {
    ...appHandlers(context),
    ...languageHandlers(context),
    ...playHandlers(context),
    ...twinHandlers(context),
    ...oddsHandlers(context),
    ...waysHandlers(context),
    ...hundredHandlers(context),
    ...simulatorHandlers(context),
    ...societyHandlers(context),
    ...historyHandlers(context),
    ...binHandlers(context),
    ...reviewHandlers(context),
    ...studyHandlers(context),
    ...transferHandlers(context),
    ...backupHandlers(context),
    ...scenarioHandlers(context),
    ...lessonHandlers(context),
    ...classFolderHandlers(context),
    ...teamHandlers(context),
    ...roomHandlers(context),
    ...kioskHandlers(context),
    ...debriefHandlers(context),
    ...markHandlers(context),
    ...exhibitHandlers(context),
    ...visitHandlers(context),
    ...brandingHandlers(context),
    ...wallHandlers(context, wall),
    ...upkeepHandlers(context, wall, sheets),
    ...filePickerHandlers(context),
    ...staffHandlers(context),
    ...reportHandlers(context),
    ...jobHandlers(context),
    ...printHandlers(context, sheets),
  };
}

/** Everything the window may ask for. The renderer takes its types from here. */
export type Api = ReturnType<typeof createApi>;
