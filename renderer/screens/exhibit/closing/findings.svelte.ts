import { NO_GIFTS, type Gifts } from '../../../../engine/citizens/gifts';
import type { LifeInBrief } from './twin-ending';

/** What the pages after a life hand on to each other, and to the card. Any page may have been skipped. */
export interface ClosingFindings {
  id: string;
  /** The other start, and how it ended. `inBrief(story)` gives the visitor's own. */
  twin?: LifeInBrief;
  /** The change that was tried. `giftsInWords` words it. */
  gifts: Gifts;
  /** How many of the hundred won before the change, and after it. */
  before?: number;
  after?: number;
}

const KEPT = 'closing';

/** Those of life `id`. They outlive a crash of the window, but not the visit. */
export function keepFindings(id: string): ClosingFindings {
  const last = JSON.parse(sessionStorage.getItem(KEPT) ?? 'null') as ClosingFindings | null;
  const findings = $state<ClosingFindings>(last?.id === id ? last : { id, gifts: NO_GIFTS });
  $effect(() => sessionStorage.setItem(KEPT, JSON.stringify(findings)));
  return findings;
}
