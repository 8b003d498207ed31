/** What is said of the control that has the focus. */
import { t } from '../../base/messages';
import { proseOf, textOf } from './reading';

const GROUP = 'fieldset, [role=group], [role=radiogroup], [role=grid], section[aria-label]';

const textsOf = (elements: Iterable<Element> | null): string =>
  [...(elements ?? [])].map(textOf).join(', ');

export function nameOf(control: Element): string {
  const labels = 'labels' in control ? (control.labels as NodeListOf<Element> | null) : null;
  return (
    textsOf(control.ariaLabelledByElements) ||
    control.ariaLabel ||
    textsOf(labels) ||
    textOf(control)
  );
}

export const isUnavailable = (control: Element): boolean =>
  control.matches(':disabled, [aria-disabled=true]');

export const isSquare = (control: Element): boolean => control.closest('[role=gridcell]') !== null;

function kindOf(control: Element): string {
  if (control instanceof HTMLSelectElement) return control.selectedOptions[0]?.text ?? '';
  if (control instanceof HTMLInputElement) {
    const { type, checked, value, ariaValueText } = control;
    if (type === 'checkbox') return t('speech.switch', { on: checked });
    if (type === 'radio') return t('speech.choice', { chosen: checked });
    return type === 'password' ? '' : (ariaValueText ?? value);
  }
  const chosen = control.ariaPressed ?? control.ariaChecked ?? control.ariaSelected;
  if (chosen) return t('speech.choice', { chosen: chosen === 'true' });
  return control.matches('button, a, summary') && !isSquare(control) ? t('speech.button') : '';
}

/** Its kind, its state, and any more that it says of itself. */
export function stateOf(control: Element): string {
  return [kindOf(control), isUnavailable(control) && t('speech.unavailable')]
    .filter(Boolean)
    .join(', ');
}

export const hintsOf = (control: Element): string[] =>
  (control.ariaDescribedByElements ?? []).flatMap(proseOf);

/** A dialog is no part of the group whose button opened it. */
export const groupOf = (control: Element): Element | null =>
  control.closest(`:is(${GROUP}):not(:has(dialog[open]))`);

/** Said on the way into a group: without it, each card of the menu would be "Play, button". */
export function introductionOf(group: Element): string[] {
  const legend = group.querySelector(':scope > legend');
  const name = legend ? textOf(legend) : (group.ariaLabel ?? textsOf(group.ariaLabelledByElements));
  return [name, ...(group.matches('section') ? proseOf(group) : [])].filter(Boolean);
}
