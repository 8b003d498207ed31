/** What a class's games of Bartleby Chess come to. */
import { assess, costliestRefusals } from '../bartleby/assessment';
import { BartlebyGame } from '../bartleby/game';
import { OWN_ROLL } from '../bartleby/influence';
import type { BartlebyFrame, BartlebyStory, Options } from '../bartleby/story';
import { isEnteredThrow } from '../core/events';
import { isLife } from '../games/lives';
import type { Session } from '../games/session';

export interface CountedGame {
  id: string;
  options: Options;
  status: BartlebyStory['status'];
  /** Of both sides, after the Bartlebys are placed. */
  turns: number;
  /** The turns on which at least one piece refused. */
  refused: number;
  movesByHand: number;
  throwsEntered: number;
}

export interface TellingRefusal {
  frame: BartlebyFrame;
  /** The refused side's chance, from 0 to 100. */
  before: number;
  after: number;
}

export function refusingPieces({ refusing }: BartlebyFrame): string[] {
  return refusing.filter((square) => square !== OWN_ROLL);
}

/** Null for a life. */
export function countGame({ id, setup, events }: Session): CountedGame | null {
  if (isLife(setup)) return null;
  let refusing = false;
  const game = new BartlebyGame(setup.options, (frame) => {
    refusing = refusingPieces(frame).length > 0;
  });
  const counts = {
    turns: 0,
    refused: 0,
    movesByHand: 0,
    throwsEntered: events.filter(isEnteredThrow).length,
  };
  let byHand = false;
  for (const event of events) {
    const refused = refusing;
    if (event.type === 'move') byHand = !event.by;
    game.apply(event);
    if (game.story().turns === counts.turns) continue;
    counts.turns++;
    if (refused) counts.refused++;
    if (byHand) counts.movesByHand++;
  }
  return { id, options: setup.options, status: game.story().status, ...counts };
}

/** The throws that cost their side most, in the order they came. */
export function tellingRefusals({ setup, events }: Session): TellingRefusal[] {
  if (isLife(setup)) return [];
  const frames = new Map<number, BartlebyFrame>();
  const game = new BartlebyGame(setup.options, (frame) => frames.set(frame.at, frame));
  for (const event of events) game.apply(event);
  const assessment = assess(setup.options, events);
  return costliestRefusals(setup.options, events, assessment)
    .sort((a, b) => a.event - b.event)
    .flatMap(({ event }) => {
      const frame = frames.get(event + 1);
      // A chance can also fall as the search sees further, with nobody refusing.
      if (!frame || refusingPieces(frame).length === 0) return [];
      const [before, after] = assessment.chances
        .slice(event, event + 2)
        .map((chance) => (frame.turn === 'white' ? chance : 100 - chance));
      return { frame, before, after };
    });
}
