import type { Side } from '../../../../engine/chess/pieces';
import { LEAST_STEP } from '../../../../engine/core/assessment';
import type { AnyFrame } from '../../../../engine/games/games';
import { isEnteredThrow, type GameEvent } from '../../../../engine/core/events';
import { t } from '../../../base/messages';
import { actionText, chanceText, diceSentence } from '../../../table/move-log';
import { moveExplained, moveText } from '../../../table/notation';
import { playerName, resultText, sideName } from '../../../table/names';
import { presenterOf } from '../../../table/presenter';
import { countOf } from '../../../ui/odds/wording';
import type { ShownTurningPoint, Recording, Replay } from './replay.svelte';
import type { Trial } from './trial.svelte';

export type Cause = 'hand' | 'computer' | 'coin' | 'dice' | 'refusals' | 'agreement' | 'round';

export function causeOf(event: GameEvent | null): Cause {
  if (event?.type === 'move') return event.by ? 'computer' : 'hand';
  if (event?.type === 'resign' || event?.type === 'choice') return 'hand';
  return !event || event.type === 'draw' ? 'agreement' : event.type;
}

export function recordingResult({ head, story, frames }: Recording, reader?: Side): string {
  const { round } = frames[frames.length - 1];
  return resultText({ ...head, status: story.status, round }, reader);
}

/** A person is named only for what they did by hand. */
function deed({ head, story, frames }: Recording, index: number): string {
  const { event, at, order } = frames[index];
  if (event?.type === 'choice') {
    const decisions = presenterOf(story).review.decisions?.(story);
    return decisions?.find((each) => each.at === at - 1)?.sentence ?? '';
  }
  const side = frames[index - 1].turn;
  if (event?.type === 'dice') return diceSentence(frames[index]);
  if (event?.type === 'refusals')
    return `${sideName(head, side)}: ${chanceText(frames[index]).full} ${actionText(frames, index, moveExplained)}`;
  if (event?.type !== 'move') return '';
  if (order) {
    const move = moveExplained(frames[index - 1].fen, order);
    return t('bartleby.orders', { side: sideName(head, side), move });
  }
  const move = actionText(frames, index, moveExplained);
  return event.by
    ? t('review.byComputer', { side: sideName(head, side), move })
    : t('review.byHand', { name: playerName(head, side), move });
}

/** What happened in a frame, in a sentence or two. */
export function narrate(recording: Recording, index: number, lead?: string): string {
  const presenter = presenterOf(recording.story);
  const { event, round } = recording.frames[index];
  if (!event) return presenter.opening(round);
  const own = isEnteredThrow(event) ? t('referee.ownThrow') : '';
  return [lead ?? deed(recording, index), ...presenter.narrate(recording, index), own]
    .join(' ')
    .trim();
}

export function pointText(recording: Recording, { index, change }: ShownTurningPoint): string {
  const { story, frames } = recording;
  const gained = change > 0 === (frames[index - 1].turn === 'white');
  return narrate(recording, index, presenterOf(story).review.step(recording, index, gained));
}

/** Nothing is certain until the session is over. */
export function chanceCount(chance: number, over: boolean): string {
  return countOf((over ? chance : Math.max(0.1, Math.min(99.9, chance))) / 100);
}

export function countAt(replay: Replay, index: number): string {
  const over = index === replay.last && replay.recording.story.status !== 'playing';
  return chanceCount(replay.chanceAt(index) ?? 0, over);
}

export function mistakeText(replay: Replay, { index, mistake }: ShownTurningPoint): string {
  if (!mistake) return '';
  const { fen, turn } = replay.recording.frames[index - 1];
  const missed = (replay.chanceAt(index) ?? 0) + (turn === 'white' ? mistake.cost : -mistake.cost);
  return t('review.mistake', {
    better: moveExplained(fen, mistake.better),
    side: sideName(replay.recording.head, 'white'),
    count: chanceCount(missed, false),
  });
}

/** A line's moves and new rounds, each with its frame. The first frame is the position played from. */
export function lineWords(frames: AnyFrame[]): { index: number; text: string }[] {
  let numbered = '';
  return frames.flatMap(({ event, round }, index) => {
    if (index === 0) return [];
    if (!event) return { index, text: t('study.round', { round }) };
    const move = actionText(frames, index);
    if (!move) return [];
    const { fen, turn } = frames[index - 1];
    const number = fen.split(' ')[5];
    const lead = numbered === `${round} ${number}` ? '' : number + (turn === 'white' ? '. ' : '… ');
    // Black's placing of a Bartleby comes before White's move of the same number.
    const placed = turn === 'black' && frames[index].turn === 'white' && frames[index].fen === fen;
    numbered = placed ? '' : `${round} ${number}`;
    return { index, text: lead + move };
  });
}

/** What to do in a trial, how its first move compares with the one played, or what has just happened. */
export function trialText(trial: Trial): string {
  const { recording, before, line, step, first, played } = trial;
  const side = sideName(recording.head, before.turn);
  if (!line || step === 0) return t('review.trial.prompt', { side });
  const frames = [...recording.frames.slice(0, trial.index), ...trial.frames];
  const tried = { ...recording, story: line.story, frames };
  const index = trial.index + step;
  const move = actionText(frames, index, moveExplained);
  const mover = sideName(recording.head, frames[index - 1].turn);
  const told = narrate(tried, index, move ? t('study.moved', { side: mover, move }) : undefined);
  const gain = step <= trial.settled(1) ? trial.gain(first, played) : undefined;
  if (gain === undefined || !first || !played) return told;
  if (first === played) return t('review.trial.same', { move: moveExplained(before.fen, first) });
  return t('review.trial.comparison', {
    move: moveExplained(before.fen, first),
    side,
    played: moveText(before.fen, played),
    verdict: Math.abs(gain) < LEAST_STEP ? 'alike' : gain > 0 ? 'better' : 'worse',
  });
}

/** Of a move tried again. Any that is as good as the better one, within the model's error, is found. */
export function verdictOn(trial: Trial): 'found' | 'closer' | 'same' | 'other' | undefined {
  const { first, better, played, step } = trial;
  if (step === 0) return undefined;
  if (first === better) return 'found';
  if (first === played) return 'same';
  if (trial.slip) return trial.slip.good.includes(first ?? '') ? 'found' : 'other';
  const [short, gain] = [trial.gain(better, first), trial.gain(first, played)];
  if (short === undefined || gain === undefined) return undefined;
  if (short < LEAST_STEP) return 'found';
  return gain < LEAST_STEP ? 'other' : 'closer';
}

export function retryText(trial: Trial, revealed: boolean): string {
  const { recording, before, first, played = '', step } = trial;
  if (!first || step === 0) {
    const side = sideName(recording.head, before.turn);
    return t('study.retry.prompt', { side, move: moveExplained(before.fen, played) });
  }
  const verdict = revealed && first === trial.better ? 'shown' : verdictOn(trial);
  const move = moveExplained(before.fen, first);
  return verdict ? t(`study.retry.${verdict}`, { move }) : t('study.thinking');
}
