/** What a screen has to say, taken from the same markup that a screen reader would read. */

export interface Passage {
  text: string;
  /** The line of a log that it is. The same words in another line are news again. */
  line?: Element;
}

const UNREAD = '[aria-hidden=true], [hidden], [inert], style, script';
const CONTROLS = 'button, a[href], label, legend, input, select, textarea, summary, [role=grid]';
const LIVE = '[role=status], [role=alert], [role=log], [aria-live=polite]';

const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

const isShown = (element: Element): boolean =>
  !element.matches(UNREAD) &&
  (element.checkVisibility({ visibilityProperty: true }) ||
    getComputedStyle(element).display === 'contents');

/** A countdown is read as it first stood, or it would be news every second. */
const timers = new WeakMap<Element, string>();

/** The words in an element, with a line for each block and picture. */
function linesIn(root: Element, skip?: string): string[] {
  function words(node: Node): string {
    if (node instanceof Text) return node.data.replace(/\s+/g, ' ');
    if (!(node instanceof Element) || !isShown(node)) return '';
    if (skip && node !== root && node.matches(skip)) return '\n';
    const label = node.matches('img, svg, canvas, [role=img], button')
      ? (node.ariaLabel ?? node.getAttribute('alt'))
      : null;
    if (label) return `\n${label}\n`;
    const inside = [...node.childNodes].map(words).join('');
    if (node.role === 'timer') {
      timers.set(node, timers.get(node) ?? inside);
      return `\n${timers.get(node)}\n`;
    }
    const { display } = getComputedStyle(node);
    if (display === 'table-cell') return `${inside.replaceAll('\n', ' ').trim()}, `;
    // The parts of a paragraph or an item are one sentence, however they are laid out.
    if (node.parentElement?.closest('p, li, h1, h2'))
      return display === 'inline' ? inside : ` ${inside} `;
    return display === 'inline' ? inside : `\n${inside}\n`;
  }
  return words(root)
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').replace(/^[ ,]+|[ ,]+$/g, ''))
    .filter(hasWords);
}

export const textOf = (element: Element): string => linesIn(element).join(', ');

/** What there is to read in an element, apart from its controls, which speak when they are reached. */
export const proseOf = (element: Element): string[] =>
  linesIn(element, `${CONTROLS}, ${LIVE}, [data-unspoken]`);

/** The dialog on top, or else the whole page. */
export function scopeInFront(): Element {
  return (
    document.activeElement?.closest('dialog[open]') ??
    [...document.querySelectorAll('dialog[open]')].at(-1) ??
    document.body
  );
}

/** A dialog, and a card that takes the focus, are read whole. A page has its title and its lead. */
const READ = `h1, h1 + .lead, .lead:has(+ h1), dialog, section:has(> header > h2[tabindex]), ${LIVE}`;

function passagesIn(element: Element): Passage[] {
  if (element.role === 'log')
    return [...element.children].map((line) => ({ text: textOf(line), line }));
  const spoken = element.getAttribute('data-sentences');
  if (spoken !== null) return spoken.split('\n').map((text) => ({ text }));
  return proseOf(element).map((text) => ({ text }));
}

/** All that is said unasked, in order. */
export function passagesOf(scope: Element): Passage[] {
  const late = (element: Element): number => Number(element.hasAttribute('data-afterwards'));
  return [scope, ...scope.querySelectorAll(READ)]
    .filter((element) => element.matches(READ) && (element.closest('dialog') ?? scope) === scope)
    .filter((element) => !element.closest(`${UNREAD}, [aria-busy=true]`))
    .toSorted((a, b) => late(a) - late(b))
    .flatMap(passagesIn)
    .filter(({ text }) => hasWords(text));
}
