import type { GameEvent } from '../engine/events';

/**
 * Events are stored one to a line, so that adding one is a concatenation. A plain move, which
 * nearly all are, is just its move string, a sixth the size of its JSON.
 */
export function makeEventLines(events: readonly GameEvent[]): string {
  let text = '';
  for (const event of events) {
    text += `${event.type === 'move' ? event.move : JSON.stringify(event)}\n`;
  }
  return text;
}

export function parseEventLines(text: string): GameEvent[] {
  const lines = text.split('\n').slice(0, -1);
  return lines.map((line) =>
    line.startsWith('{') ? JSON.parse(line) : { type: 'move', move: line },
  );
}
