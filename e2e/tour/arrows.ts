/** Walks a visitor's stop with one arrow, as someone with a keypad would. */

/** Enough to cross a board and scroll a long text. */
const MOST_PRESSES = 120;

/** Runs in the window. Notes the controls that a finger could press, by a rule that is not the app's. */
function listControls() {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const controls = scope.querySelectorAll('button, a[href], input, select, textarea, summary');
  // A square, or what lies over one, is reached by way of the board.
  const spared = ':disabled, [inert] *, [aria-hidden=true], .board [tabindex="-1"]';
  window.unreached = new Set(
    [...controls].filter(
      (each) => !each.matches(spared) && each.checkVisibility({ visibilityProperty: true }),
    ),
  );
}

/** Runs in the window. Says what is wrong with the focus, and what has yet to have it. */
function lookAtFocus() {
  const at = document.activeElement;
  const nameOf = (each) => (each.ariaLabel ?? (each.labels?.[0] ?? each).textContent).slice(0, 40);
  for (const each of window.unreached) {
    const board = each.closest('[role=grid]');
    const gone = !each.isConnected || each.matches(':disabled, [inert] *');
    if (gone || each === at || board?.contains(at)) window.unreached.delete(each);
  }
  const { top, bottom, width } = at.getBoundingClientRect();
  const { outlineStyle, boxShadow } = getComputedStyle(at);
  const seen =
    width > 2 &&
    bottom > 0 &&
    top < innerHeight &&
    (outlineStyle !== 'none' || boxShadow !== 'none');
  return { unseen: seen ? null : nameOf(at), left: [...window.unreached].map(nameOf) };
}

/** Gives what went wrong. */
export async function reachByArrows({ page }) {
  // Any arrow wakes a resting exhibit, so there is nothing on it to walk.
  if (/"screen":"(staff|branding|languages|rest)"/.test(decodeURIComponent(page.url()))) return [];
  const faults = new Set();
  await page.evaluate(listControls);
  for (let presses = 1; ; presses++) {
    await page.keyboard.press('ArrowDown');
    const { unseen, left } = await page.evaluate(lookAtFocus);
    if (unseen !== null) faults.add(`the focus is not seen on “${unseen}”`);
    if (left.length === 0 || presses === MOST_PRESSES)
      return [...faults, ...left.map((name) => `“${name}” is not reached`)];
  }
}
