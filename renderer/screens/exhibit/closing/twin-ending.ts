import type { Army } from '../../../../engine/chess/army';
import type { CitizensStory } from '../../../../engine/citizens/story';
import { applyPatch } from '../../../../engine/core/story-patch';
import { call } from '../../../base/api';

/** A start, and what came of it. */
export interface LifeInBrief {
  /** At birth, beside the king. */
  army: Army;
  won: boolean;
  /** The last that was played. */
  round: number;
}

export function inBrief({ rounds, status }: CitizensStory): LifeInBrief {
  return { army: rounds[0].ledger.army, won: status === 'xin-won', round: rounds.length };
}

/** Of a finished life. Its twin is played out first, if the visitor went on without waiting for it. */
export async function twinEnding(id: string, left: AbortSignal): Promise<LifeInBrief | undefined> {
  let view = await call('twin.open', id);
  while (view.awaiting) {
    if (left.aborted || view.full) return undefined;
    const { patch, ...moment } = await call('twin.play', {
      id: view.head.id,
      at: view.at,
      steps: 50,
    });
    view = { ...view, ...moment, story: applyPatch(view.story, patch) };
  }
  return inBrief(view.story as CitizensStory);
}
