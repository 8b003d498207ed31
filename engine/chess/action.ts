import { LETTERS, TYPE_OF } from './codes';
import { KINDS, type Kind } from './pieces';

/** One way to spend a turn. Squares are by name. */
export type Action =
  | { kind: 'move'; from: string; to: string; promotion?: Kind }
  /** The mover's Bartleby is placed, or steps. */
  | { kind: 'step'; to: string }
  | { kind: 'strike'; from: string; to: string }
  | { kind: 'pass' };

const SPELLING = /^(?:([a-h][1-8])(\*)?|@)([a-h][1-8])([qrbn])?$/;

/** The action's `move` string in a session file. */
export function makeAction(action: Action): string {
  switch (action.kind) {
    case 'move':
      return action.from + action.to + (action.promotion ? letterOf(action.promotion) : '');
    case 'step':
      return `@${action.to}`;
    case 'strike':
      return `${action.from}*${action.to}`;
    case 'pass':
      return 'pass';
  }
}

/** Null for text that `makeAction` could not have made. */
export function parseAction(text: string | null): Action | null {
  if (text === 'pass') return { kind: 'pass' };
  const [, from, strike, to, letter] = SPELLING.exec(text ?? '') ?? [];
  if (!to || (letter && (strike || !from))) return null;
  if (!from) return { kind: 'step', to };
  if (strike) return { kind: 'strike', from, to };
  const promotion = KINDS.find((kind) => letterOf(kind) === letter);
  return { kind: 'move', from, to, ...(promotion && { promotion }) };
}

function letterOf(kind: Kind): string {
  return LETTERS[TYPE_OF[kind]];
}
