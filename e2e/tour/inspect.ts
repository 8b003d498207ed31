/** Runs in the window. Says what on screen is clipped, covered, off screen or invisible. */
export function inspect() {
  const CONTROLS = 'button, input, select, textarea, a[href], summary';
  /** What nobody should have to scroll to find. */
  const IN_SIGHT =
    'footer button, .tools button, .assistance button, .offer button, .veil .total, button > .coin';
  const SLACK = 1.5;
  const scope = document.querySelector('dialog[open], .notice, .job') ?? document.body;
  const faults = new Set();

  const styles = new Map();
  const styleOf = (element) => styles.getOrInsertComputed(element, getComputedStyle);
  const boxes = new Map();
  const boxOf = (element) =>
    boxes.getOrInsertComputed(element, () => element.getBoundingClientRect());

  function report(element, fault) {
    const words = (element.ariaLabel ?? element.textContent).trim().slice(0, 30);
    const kinds = [...element.classList].filter((name) => !name.startsWith('svelte-'));
    faults.add(`${[element.localName, ...kinds].join('.')} “${words}” ${fault}`);
  }

  function* outwards(element) {
    for (let each = element; each; each = each === scope ? null : each.parentElement) yield each;
  }

  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest('[inert], [role=grid], select *, textarea *') &&
    outwards(element).every((each) => styleOf(each).clipPath !== 'inset(50%)');

  const scrolls = (element) => ['auto', 'scroll'].includes(styleOf(element).overflowY);
  const across = (inner, outer) =>
    inner.left > outer.left - SLACK && inner.right < outer.right + SLACK;
  const down = (inner, outer) =>
    inner.top > outer.top - SLACK && inner.bottom < outer.bottom + SLACK;

  function meet(a, b) {
    const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
    const [top, bottom] = [Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)];
    return right - left > SLACK && bottom - top > SLACK ? { left, right, top, bottom } : null;
  }

  /** Follows a box out through all that hold it. Gives its part in the nearest pane that scrolls. */
  function follow(element, box, isText) {
    let placed;
    let escaping = false;
    for (const holder of outwards(element)) {
      const style = styleOf(holder);
      const outer = boxOf(holder);
      if (style.display === 'contents' || (escaping && style.position === 'static')) continue;
      escaping = style.position === 'absolute';
      if (holder === element && !isText) continue;
      if (style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none') {
        box = meet(box, outer);
        if (!box) return placed;
      } else if (scrolls(holder)) {
        placed ??= { element, box, pane: holder };
        if (element.closest(IN_SIGHT) && !down(box, outer)) report(element, 'is out of sight');
        if (box.top + holder.scrollTop < outer.top - SLACK) report(element, 'is above its pane');
        box = outer;
      } else if (holder === document.body && element.closest('body > aside')) {
        // The room's sign has a strip of the window, above the screen.
        break;
      } else if (style.overflow !== 'visible' || holder.matches('button, .card')) {
        if (!across(box, outer) || !down(box, outer))
          report(element, holder === document.body ? 'is off screen' : 'does not fit its box');
      }
    }
    if (!across(box, { left: 0, right: innerWidth }) || !down(box, { top: 0, bottom: innerHeight }))
      report(element, 'is off screen');
    return placed ?? { element, box, pane: scope };
  }

  const elements = [scope, ...scope.querySelectorAll('*')].filter(
    (each) => !each.closest('svg') && shown(each),
  );
  const panes = elements.filter((each) => scrolls(each) && !each.matches('textarea'));
  for (const pane of panes) {
    pane.scrollTop = 0;
    if (pane.scrollWidth > pane.clientWidth + SLACK) report(pane, 'scrolls sideways');
  }
  boxes.clear();

  const lines = [];
  const range = document.createRange();
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    const element = text.parentElement;
    if (!text.data.trim() || !shown(element)) continue;
    range.selectNodeContents(text);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters, and those of close-set lines overlap.
      const box = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      const line = follow(element, box, true);
      if (line) lines.push(line);
    }
  }

  const floats = (element) => outwards(element).some((each) => styleOf(each).position === 'sticky');
  for (const [pane, inPane] of Map.groupBy(lines, (line) => line.pane)) {
    inPane.sort((a, b) => a.box.top - b.box.top);
    for (const [index, a] of inPane.entries()) {
      for (let next = index + 1, b; (b = inPane[next++]) && b.box.top < a.box.bottom;) {
        const layered = pane !== scope && floats(a.element) !== floats(b.element);
        if (meet(a.box, b.box) && !layered && a.element !== b.element)
          report(a.element, `overlaps “${b.element.textContent.trim().slice(0, 30)}”`);
      }
    }
  }

  const controls = elements.filter((each) => each.matches(CONTROLS));
  for (const each of elements.filter((each) => each.matches(`${CONTROLS}, .board, .coin`)))
    follow(each, boxOf(each), false);

  // Of a long run of like controls, the two ends are what could be under something.
  const alike = Map.groupBy(
    controls,
    (each) => (each.ariaLabel ?? each.textContent).replace(/\d/g, '') + each.className + each.type,
  );
  for (const control of alike
    .values()
    .flatMap((run) => (run.length > 8 ? [run[0], run.at(-1)] : run))) {
    const uncovered = ['nearest', 'center', 'end'].some((block) => {
      control.scrollIntoView({ block });
      const { left, top, width, height } = control.getBoundingClientRect();
      return [0.2, 0.5, 0.8].every((share) =>
        (control.closest('label') ?? control).contains(
          document.elementFromPoint(left + width * share, top + height * share),
        ),
      );
    });
    if (!uncovered) report(control, 'is covered');
  }
  for (const each of [...panes, document.body]) each.scrollTop = 0;

  if (matchMedia('(forced-colors: active)').matches) {
    const forced = (element) => styleOf(element).forcedColorAdjust === 'auto';
    for (const each of elements) {
      const bare = !each.textContent && each.childElementCount === 0 && boxOf(each).height > 2;
      const edged = parseFloat(styleOf(each).borderTopWidth) > 0;
      const filled = !styleOf(each).backgroundColor.endsWith(', 0)') && each.matches('span, div');
      if (bare && !edged && (filled || each.matches('piece, square')) && forced(each))
        report(each.parentElement, 'has a mark that a contrast theme hides');
      if (each.matches(':checked') && forced(each)) {
        const label = each.closest('label');
        if ([label, ...label.children].every(forced)) report(label, 'does not look chosen');
      }
    }
  }
  return [...faults];
}
