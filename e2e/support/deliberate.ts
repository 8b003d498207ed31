/** A test is faster than any person. This makes it wait, and aim, as one would. */

const takesInput = () => !document.body?.inert && !!document.querySelector('main, dialog[open]');

/** Until the next screen has loaded the last one stays, inert, and whatever is typed is lost. */
export async function arrived(page) {
  // Asked once first, which costs less than starting to wait.
  if (!(await page.evaluate(takesInput))) await page.waitForFunction(takesInput);
}

/** To the edge, where no control is. */
export const withdraw = (page) => page.mouse.move(0, 400);

function precede(owner, names, prepare) {
  for (const name of names) {
    const act = owner[name];
    owner[name] = async function (...options) {
      await prepare(this, ...options);
      return act.apply(this, options);
    };
  }
}

let prepared = false;

/**
 * Keys, and what a locator does without the mouse, wait for the screen; a click does so by itself.
 *
 * The app ignores a second press in the same place that comes faster than anyone could aim it,
 * unless the mouse has been away meanwhile. So a locator's presses come from afar, and are all
 * meant. `dblclick`, `page.mouse` and `Window.doubleTap` stay as hasty as they are.
 */
export function beDeliberate(page) {
  precede(page.keyboard, ['press', 'type', 'down'], () => arrived(page));
  if (prepared) return;
  prepared = true;
  const locators = Object.getPrototypeOf(page.locator('html'));
  precede(locators, ['click', 'dblclick', 'check', 'uncheck'], (each) => withdraw(each.page()));
  precede(locators, ['press'], async (each, key) => {
    if (key === 'Enter' || key === 'Space') await each.page().keyboard.press('Shift');
  });
  const unaimed = ['press', 'pressSequentially', 'fill', 'focus', 'selectOption', 'setChecked'];
  precede(locators, [...unaimed, 'check', 'uncheck', 'all'], (each) => arrived(each.page()));
}
