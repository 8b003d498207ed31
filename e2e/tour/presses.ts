/** Real presses on the controls of a stop. */

/** Buttons whose work is outside the window, or long. They are pressed, but not let act. */
const HELD_BACK = [
  'staff.quit',
  'worksheet.print',
  'exportPdf',
  'simulator.run',
  'society.run',
  'room.open',
  'room.quit',
  'pair.title',
  'kiosk.setUp',
];

/** Where a button may go by itself once another has been pressed, so all must be as at the stop. */
const MOVING = /^(play|visit|closing|student|over):/;

/** Runs in the window. Marks each kind of control that can be used now with `data-toured`. */
function markControls() {
  const scope = document.querySelector('dialog[open], .notice, .job') ?? document.body;
  const { screen } = JSON.parse(decodeURIComponent(location.hash.slice(1)));
  const kinds = new Map();
  for (const marked of document.querySelectorAll('[data-toured]')) delete marked.dataset.toured;
  for (const control of scope.querySelectorAll('button, input, select, textarea')) {
    const { localName, type, className } = control;
    if (control.matches(':disabled, [inert] *, [role=grid] *, .discreet *')) continue;
    if (!control.checkVisibility({ visibilityProperty: true })) continue;
    const words = (control.ariaLabel ?? (control.closest('label') ?? control).textContent).trim();
    const row = control.closest('li') && !control.title;
    const name = row ? '' : words.replace(/\d+/g, '#').slice(0, 40);
    const place = scope === document.body ? screen : 'over';
    const kind = `${place}: ${localName} ${type} ${className} “${name}”`.replace(/svelte-\w+/g, '');
    if (kinds.has(kind)) continue;
    control.dataset.toured = kinds.size;
    const acts = control.matches('button:not([data-rapid], [data-rapid] *, [aria-disabled=true])');
    kinds.set(kind, { kind, words, acts, selector: `[data-toured="${kinds.size}"]` });
  }
  return [...kinds.values()];
}

/** Runs in the window. From now on `window.heard` lists the controls that clicks reach. */
function listenForClicks(stopThem) {
  window.heard = [];
  window.listening?.abort();
  window.listening = new AbortController();
  const options = { capture: true, signal: window.listening.signal };
  const stop = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener(
    'click',
    (event) => {
      const control = event.target.closest('button, input, select, textarea');
      if (control) window.heard.push(control.dataset.toured ?? control.outerHTML.slice(0, 200));
      if (stopThem) stop(event);
    },
    options,
  );
  // A list or a calendar that opened would take the next press.
  const opens = ({ target }) => target.matches('select, [type=date], [type=range]');
  document.addEventListener('mousedown', (event) => opens(event) && stop(event), options);
}

const indexIn = (selector) => /\d+/.exec(selector)[0];

/** Presses every control with the mouse, stopping each click as it arrives. Gives what went wrong. */
export async function pressEach({ page }) {
  const faults = [];
  let presses = 0;
  const controls = await page.evaluate(markControls);
  await page.evaluate(listenForClicks, true);
  for (const { kind, selector } of controls) {
    const place = await page.evaluate((selector) => {
      const control = document.querySelector(selector);
      control?.scrollIntoView({ block: 'center' });
      return control?.getBoundingClientRect().toJSON();
    }, selector);
    // It may have gone by itself, as a button to stop something does.
    if (!place) continue;
    // Any real key tells the app that the next press is not an echo of the last.
    await page.keyboard.press('Shift');
    await page.mouse.click(place.x + place.width / 2, place.y + place.height / 2);
    const heard = await page.evaluate(() => window.heard.splice(0));
    if (heard.join() !== indexIn(selector)) faults.push(`${kind} was missed`);
    presses++;
  }
  await page.evaluate(() => window.listening.abort());
  return presses > 0 ? faults : ['nothing was pressed'];
}

/**
 * Double-taps each kind of button that this leg has not yet tried, and lets it act, going `back` to
 * the stop when the screen has changed. The second tap waits for what the first brings, and must
 * reach nothing. Gives what went wrong.
 */
export async function doubleTapEach(tour, back) {
  // Arriving again may start another app, so the page is never kept.
  const { tapped } = tour;
  const heldBack = HELD_BACK.map((key) => tour.t(key));
  const due = ({ kind, words, acts }) => acts && !tapped.has(kind) && !heldBack.includes(words);
  const kindsIn = (controls) => controls.map(({ kind }) => kind).join();
  const closeDialog = async () => {
    if (await tour.page.locator('dialog[open]').count()) await tour.page.keyboard.press('Escape');
  };
  const stepBack = async () => {
    const button = tour.control('back');
    const canLeave = !(await tour.page.locator('dialog[open], .notice, .job').count());
    if (!canLeave || !(await button.isVisible())) return;
    await button.click();
    await tour.settle();
  };
  const faults = [];
  const atStop = await tour.page.evaluate(markControls);
  // The way out comes last, since nothing need be put back after it.
  const leaves = ({ words }) => ['back', 'play.leave'].some((key) => words === tour.t(key));
  const buttons = atStop.filter(due).sort((a, b) => leaves(a) - leaves(b));
  for (const { kind } of buttons) {
    let controls = await tour.page.evaluate(markControls);
    const isReady = () =>
      MOVING.test(kind)
        ? kindsIn(controls) === kindsIn(atStop)
        : controls.some((each) => each.kind === kind);
    // Quickest first: arriving again is most of what the tour costs.
    for (const retreat of [closeDialog, stepBack, back]) {
      if (isReady()) break;
      await retreat();
      controls = await tour.page.evaluate(markControls);
    }
    const { selector } = controls.find((each) => each.kind === kind) ?? {};
    // An earlier button may have done away with it, as emptying the bin does.
    if (!selector) continue;
    tapped.add(kind);
    await tour.page.evaluate(listenForClicks, false);
    await tour.window.doubleTap(tour.page.locator(selector), { between: () => tour.settle() });
    const heard = await tour.page.evaluate(() => window.heard);
    if (heard.join() !== indexIn(selector)) faults.push(`${kind} reached [${heard}]`);
  }
  const idle = buttons.length > 0 ? !buttons.some(({ kind }) => tapped.has(kind)) : !tapped.size;
  return idle ? ['nothing was tapped'] : faults;
}
