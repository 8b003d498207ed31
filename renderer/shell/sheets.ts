/** What the hidden window of a PDF shows in place of the app. */
import { call, type Input } from '../base/api';
import { loadCatalogue } from '../base/catalogue.svelte';
import { markLanguage, t } from '../base/messages';
import { settings } from '../base/settings.svelte';
import Worksheet from '../screens/classroom/teacher/Worksheet.svelte';
import { Debriefing } from '../screens/classroom/debrief/debriefing.svelte';
import DebriefSheet from '../screens/classroom/debrief/DebriefSheet.svelte';
import { loadFigures } from '../screens/exhibit/evidence/figures';
import ReportSheet from '../screens/exhibit/evidence/ReportSheet.svelte';
import { describeVariation } from '../screens/history/review/remarks';
import { Replay } from '../screens/history/review/replay.svelte';
import Report from '../screens/history/review/Report.svelte';
import LifeCard from '../ui/card/LifeCard.svelte';
import { wearColours } from '../ui/museum/colours';
import { layOut } from '../ui/print/print';

interface Order {
  sheet: Input<'print.pdf'>['sheet'] | { name: 'card'; card: Input<'card.print'>['card'] };
  language: string;
}

/** Each sheet waits for all of its analysis, so none is printed half done. */
async function compose(sheet: Order['sheet']): Promise<unknown> {
  switch (sheet.name) {
    case 'session': {
      const replay = await Replay.open(sheet.source);
      await replay.assess();
      const kept = replay.notebook?.variations ?? [];
      const variations = await Promise.all(kept.map((events) => describeVariation(replay, events)));
      return layOut(Report, { replay, variations });
    }
    case 'debrief': {
      const debriefing = await Debriefing.open(sheet.lesson);
      await debriefing.work(undefined, (share) => void call('print.tell', { share }));
      if (debriefing.stopped) throw new Error(t('jobs.society.done', { stopped: true }));
      return layOut(DebriefSheet, { debriefing, chosen: sheet.chosen });
    }
    case 'visitor-report':
      return layOut(ReportSheet, { figures: await loadFigures(sheet.period) });
    case 'card':
      wearColours();
      return layOut(LifeCard, { card: sheet.card });
    case 'worksheet':
      return layOut(Worksheet, { lesson: (await call('lessons.open', sheet.lesson)).lesson });
  }
}

export async function showSheet({ sheet, language }: Order): Promise<void> {
  await loadCatalogue(language);
  settings.language = language;
  markLanguage();
  await call(
    'print.tell',
    await compose(sheet).then(
      () => ({ ready: true as const }),
      (error: Error) => ({ failed: error.message }),
    ),
  );
}
