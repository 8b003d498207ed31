/** A session's PGN games, with its comments, arrows and variations in them. */
import { RecordError } from '../core/errors';
import type { GameEvent } from '../core/events';
import { pgnResult, tokensOf, type PgnPart, type PgnStep } from '../formats/pgn-moves';
import { comment, drawing, type PgnGame } from '../formats/pgn-text';
import { moduleOf, replay, type AnyFrame } from '../games/games';
import type { Session } from '../games/session';
import { sharedLength } from './histories';
import { momentAt, momentsOf, remarksOf, variationsOf } from './study';

export type WrittenPart = Omit<PgnPart, 'movetext'> & PgnGame;

interface Line {
  parts: PgnPart[];
  /** What a reviewer has said of a step. */
  notes: (step: PgnStep) => string[];
}

const stepsOf = (part: PgnPart): PgnStep[] => part.movetext.filter((it) => typeof it !== 'string');

function lineOf(session: Session, events: GameEvent[]): Line {
  const frames: AnyFrame[] = [];
  const story = replay(session.setup, events, (frame) => frames.push(frame)).story();
  const remarks = Map.groupBy(remarksOf(session), ({ moment }) => moment);
  const moments = remarks.size > 0 ? momentsOf(events) : [];
  return {
    parts: moduleOf(story).pgn(story, frames),
    notes: ({ frame }) =>
      (remarks.get(momentAt(moments, frame)) ?? []).map(({ kind, value }) =>
        kind === 'arrows' ? drawing(value) : comment(value),
      ),
  };
}

/** Import can check only a variation that leaves a line of its own file. */
function lawfulLine(session: Session, events: GameEvent[]): Line | null {
  try {
    return lineOf(session, events);
  } catch (error) {
    if (error instanceof RecordError) return null;
    throw error;
  }
}

/**
 * PGN's variation stands in for a move, and stays within its game. Whatever cannot, such as the
 * rounds that follow, comes after the session as games of its own, which have no result.
 */
export function writtenParts(session: Session): WrittenPart[] {
  const main = lineOf(session, session.events);
  const inserts = new Map<PgnStep, string[]>();
  const more: WrittenPart[] = [];
  for (const [index, { events }] of variationsOf(session).entries()) {
    const at = sharedLength(session.events, events);
    const line = at < events.length && lawfulLine(session, events);
    if (!line) continue;
    const isLater = ({ frame }: PgnStep): boolean => frame.at > at;
    const isLaterMove = (step: PgnStep): boolean => isLater(step) && step.move !== null;
    const first = line.parts.findLastIndex((part) => !stepsOf(part).every(isLater));
    const own = stepsOf(line.parts[first]).filter(isLater);
    const rival = own.some(isLaterMove) && stepsOf(main.parts[first]).find(isLaterMove);
    if (rival)
      inserts.set(rival, [...(inserts.get(rival) ?? []), '(', ...tokensOf(own, line.notes), ')']);
    for (const part of line.parts.slice(rival || own.length === 0 ? first + 1 : first)) {
      const tags = { ...part.tags, Variation: index + 1 };
      const movetext = tokensOf(part.movetext, line.notes);
      more.push({ ...part, tags, movetext, result: pgnResult(false, null) });
    }
  }
  const after = (step: PgnStep): string[] => [...main.notes(step), ...(inserts.get(step) ?? [])];
  return [
    ...main.parts.map((part) => ({ ...part, movetext: tokensOf(part.movetext, after) })),
    ...more,
  ];
}
