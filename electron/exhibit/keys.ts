/** What a key means to a locked window. */
import type { Input } from 'electron';
import { keyName, roleOf, type TaughtKeys } from '../../engine/exhibit/keypad';

type Key = Pick<Input, 'key' | 'control' | 'alt' | 'meta'>;

/** With Option or AltGr a key types what is not on its cap, or starts an accent. With Alt it stays plain. */
const TYPED_WITH_ALT = /^(Dead|[^a-zA-Z\d ])$/u;

/** Whether a key could be a shortcut. F9 calls the PIN pad. */
function isShortcut({ key, control, alt, meta }: Key): boolean {
  // Windows reports AltGr as Control and Alt.
  if (alt && !meta && TYPED_WITH_ALT.test(key)) return false;
  return (
    control ||
    alt ||
    meta ||
    (/^(F\d+|Browser.*|ContextMenu|PrintScreen)$/.test(key) && key !== 'F9')
  );
}

/** A taught key passes only by itself, and the window then keeps it from doing anything else. */
export function isBarred(
  input: Key & Pick<Input, 'code' | 'shift'>,
  taught: () => TaughtKeys,
): boolean {
  if (!isShortcut(input)) return false;
  const { control, alt, meta, shift } = input;
  return control || alt || meta || shift || !roleOf(keyName(input), taught());
}

const EDITS = { x: 'cut', c: 'copy', v: 'paste', a: 'selectAll', z: 'undo' } as const;
type Edit = (typeof EDITS)[keyof typeof EDITS] | 'redo';

/** On macOS these keys work through the menu, which a locked window does not have. */
export function editFor({
  key,
  control,
  alt,
  meta,
  shift,
}: Key & Pick<Input, 'shift'>): Edit | undefined {
  if (!meta || control || alt) return undefined;
  const edit = Object.entries(EDITS).find(([letter]) => letter === key.toLowerCase())?.[1];
  return edit === 'undo' && shift ? 'redo' : edit;
}
