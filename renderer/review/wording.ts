import type { TurningPoint } from '../../engine/review/turning-points';
import { incidents, resultReason, resultTitle } from '../bartleby/wording';
import { coinSentence, diceSentence, endSentence, phaseSentence } from '../citizens/wording';
import type { Listed } from '../history/types';
import { t } from '../messages';
import { actionText, chanceText, moveText } from '../play/move-log';
import { playerName } from '../play/names';
import type { Recording } from './replay.svelte';

export function resultText(
  session: Pick<Listed, 'setup' | 'players' | 'status' | 'round'>,
): string {
  const { setup, status, round } = session;
  if (status === 'playing') return t(`history.unfinished.${setup.game}`, { round });
  if (status === 'xin-won' || status === 'out-of-rounds') return t(`summary.${status}`, { round });
  return resultTitle({ status }, session);
}

export function recordingResult({ head, story, frames }: Recording): string {
  return resultText({ ...head, status: story.status, round: frames[frames.length - 1].round });
}

/** What happened in a frame, in a sentence or two. */
export function narrate({ head, story, frames }: Recording, index: number): string {
  const frame = frames[index];
  const { event, round } = frame;
  if (!event) return t(`review.opening.${story.game}`, { round });

  const sentences: string[] = [];
  const name = playerName(head, event.type === 'resign' ? event.side : frames[index - 1].turn);
  if (event.type === 'dice') sentences.push(diceSentence(event.values));
  else if (event.type === 'refusals') sentences.push(`${name}: ${chanceText(event).brief}.`);
  else if (event.type !== 'coin') sentences.push(`${name}: ${actionText(frames, index)}.`);

  const next = frames[index + 1];
  if (story.game === 'bartleby') {
    if ('bartlebys' in frame) sentences.push(...incidents(frame, head));
    if (!next && story.end) sentences.push(`${resultReason(story, head)}.`);
  } else if (event.type === 'coin') {
    sentences.push(coinSentence(story.rounds[round].ledger));
  } else if (!next?.event || next.event.type === 'coin') {
    sentences.push(endSentence(story.rounds[round - 1]));
  }
  return sentences.join(' ').trim();
}

export function pointText(recording: Recording, point: TurningPoint): string {
  const { head, story, frames } = recording;
  if (point.kind === 'phase' && story.game === 'citizens')
    return phaseSentence(point.phase, story.scenario);
  if (point.kind !== 'mistake') return narrate(recording, point.index);
  const before = frames[point.index];
  return t('review.mistake', {
    name: playerName(head, before.turn),
    played: actionText(frames, point.index + 1),
    better: moveText(before.fen, point.better),
  });
}
