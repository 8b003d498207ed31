/** The keys of a museum's own hardware. A key is named by its `code`, or as `Pad3` or `Axis0+` on a gamepad. */
import { z } from 'zod';

export const KEY_ROLES = ['up', 'down', 'left', 'right', 'select', 'switch', 'headphones'] as const;
export type KeyRole = (typeof KEY_ROLES)[number];
export type TaughtKeys = Partial<Record<KeyRole, string>>;

const BUILT_IN = new Map<string, KeyRole>([
  ['ArrowUp', 'up'],
  ['ArrowDown', 'down'],
  ['ArrowLeft', 'left'],
  ['ArrowRight', 'right'],
  ['Enter', 'select'],
]);

/** A standard gamepad's cross, left stick and lowest button. Others differ, so these can be taught over. */
const GAMEPAD = new Map<string, KeyRole>([
  ['Pad12', 'up'],
  ['Pad13', 'down'],
  ['Pad14', 'left'],
  ['Pad15', 'right'],
  ['Axis1-', 'up'],
  ['Axis1+', 'down'],
  ['Axis0-', 'left'],
  ['Axis0+', 'right'],
  ['Pad0', 'select'],
]);

/** F9 calls the PIN pad. The system acts on the others, alone or with a second key. */
const RESERVED =
  /^(F9|(Control|Alt|Meta|Shift|OS|Fn|Launch).*|PrintScreen|Power|Sleep|WakeUp|Eject|Unidentified)$/;

/** Some hardware sends keys that have no place on a keyboard, and so no code. */
export function keyName({ code, key }: { code: string; key: string }): string {
  return code || key;
}

function taughtRole(name: string, taught: TaughtKeys): KeyRole | undefined {
  return KEY_ROLES.find((role) => taught[role] === name);
}

/** What a key does, if it is not one that the window knows by itself. */
export function roleOf(name: string, taught: TaughtKeys): KeyRole | undefined {
  return taughtRole(name, taught) ?? GAMEPAD.get(name);
}

/** What stands in the way of teaching a key: that it is reserved, or the role that it has already. */
export function conflictOf(
  name: string,
  role: KeyRole,
  taught: TaughtKeys,
): KeyRole | 'reserved' | undefined {
  if (RESERVED.test(name)) return 'reserved';
  const others = { ...taught, [role]: undefined };
  const held = BUILT_IN.get(name) ?? taughtRole(name, others);
  return held === role ? undefined : held;
}

export const taughtKeysSchema = z
  .partialRecord(z.enum(KEY_ROLES), z.string().min(1).max(40))
  .refine(
    (taught) => KEY_ROLES.every((role) => !taught[role] || !conflictOf(taught[role], role, taught)),
    'A key is reserved, or is given two roles',
  );
