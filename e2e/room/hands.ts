import { expect } from '@playwright/test';

/** In the page: the middle of the last such control, once nothing lies over it. */
function middleOf(selector, text) {
  const control = [...document.querySelectorAll(selector)].findLast(
    (each) => !each.disabled && (!text || each.textContent.trim() === text),
  );
  if (
    !control ||
    document
      .getAnimations()
      .some(({ playState, effect }) => playState === 'running' && effect.target?.contains(control))
  )
    return null;
  control.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = control.getBoundingClientRect();
  const middle = { x: x + width / 2, y: y + height / 2 };
  return control.contains(document.elementFromPoint(middle.x, middle.y)) ? middle : null;
}

/** A real pointer and real keys, for any of the `DRIVERS`. */
export function handsOn({ run, perform }) {
  async function evaluate(code, ...values) {
    const call = `(${code})(...${JSON.stringify(values)})`;
    return JSON.parse(
      await run(`Promise.resolve(${call}).then((is) => JSON.stringify(is ?? null))`),
    );
  }

  /** From afar, since the app ignores a hasty second press in the same place. */
  function pressAt({ x, y }) {
    const move = (x, y) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
    const press = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    const actions = [move(1, 1), move(1, 400), move(x, y), ...press];
    return perform([{ type: 'pointer', id: 'mouse', actions }]);
  }

  async function click(selector, text = '') {
    let middle;
    await expect
      .poll(async () => (middle = await evaluate(middleOf, selector, text)), text || selector)
      .not.toBeNull();
    await pressAt(middle);
  }

  async function type(selector, text) {
    await click(selector);
    const actions = [...text].flatMap((value) =>
      ['keyDown', 'keyUp'].map((type) => ({ type, value })),
    );
    await perform([{ type: 'key', id: 'keys', actions }]);
  }

  return { evaluate, pressAt, click, type, press: (name) => click('button', name) };
}
