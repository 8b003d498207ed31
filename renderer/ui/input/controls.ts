const CONTROL =
  'button, a[href], label, summary, input, select, textarea, [role=button], [role=tab]';

/** Controls in which a press places a caret or a thumb, or opens a list, and is not a click. */
const FIELD = 'textarea, select, input:not([type=radio], [type=checkbox], [type=submit])';

export function controlAt(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(CONTROL) : null;
}

export function isField(control: Element): boolean {
  return control.matches(FIELD);
}

/** Where presses are meant to come thick and fast: a field, or anything marked `data-rapid`. */
export function rapidZoneAt(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  // A stepper's field is of one zone with its buttons.
  return target.closest('[data-rapid]') ?? target.closest(FIELD);
}

export const isSelect = (key: string): boolean => key === 'Enter' || key === ' ';
