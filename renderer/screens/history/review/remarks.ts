/** A session's study as it is listed, on screen and on paper. */
import type { GameEvent } from '../../../../engine/core/events';
import { sharedLength } from '../../../../engine/records/histories';
import { momentAt, momentsOf } from '../../../../engine/records/study';
import { call } from '../../../base/api';
import { presenterOf } from '../../../table/presenter';
import type { Replay } from './replay.svelte';
import { lineWords } from './wording';

export interface Variation {
  place: string;
  moves: string;
  /** Of its own positions. */
  moments: string[];
}

/** The round or move in which a frame's event happened. */
export function placeOf({ recording: { story, frames } }: Replay, index: number): string {
  const { words, stageOf } = presenterOf(story).review;
  return `${words().stage} ${stageOf(frames[frames[index].event ? index - 1 : index])}`;
}

/** The session's own positions that have a comment or arrows. */
export function remarksOf({
  recording,
  moments,
  notebook,
}: Replay): { index: number; comment: string }[] {
  return recording.frames.flatMap((frame, index) => {
    const moment = momentAt(moments, frame);
    const comment = notebook?.read('comment', moment) ?? '';
    return comment || notebook?.read('arrows', moment) ? { index, comment } : [];
  });
}

export async function describeVariation(replay: Replay, events: GameEvent[]): Promise<Variation> {
  const { recording, source } = replay;
  const { story, frames } = recording;
  const { words, stageOf } = presenterOf(story).review;
  const at = Math.min(sharedLength(recording.events, events), events.length - 1);
  const from = frames[frames.findLastIndex((frame) => frame.at === at)];
  const line = await call('review.try', { source, at, events: events.slice(at) });
  const moves = lineWords([from, ...line.frames]).map(({ text }) => text);
  const all = momentsOf([...events.slice(0, at), ...line.events]);
  const moments = line.frames.map((frame) => momentAt(all, frame));
  return { place: `${words().stage} ${stageOf(from)}`, moves: moves.join(' '), moments };
}
