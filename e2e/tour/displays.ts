const SIZES = {
  small: [1024, 768],
  wide: [1920, 1080],
  '4k': [3840, 2160],
  portrait: [1080, 1920],
};

/** Each but the last is a class of the root element, which is all that its setting changes. */
const OPTIONS = ['large-text', 'low-reach', 'high-contrast', 'forced-colours'];

/** White on black, which is the harder for pictures drawn on paper. */
const CONTRAST_THEME = { forcedColors: 'active', colorScheme: 'dark' };
const NO_THEME = { forcedColors: 'none', colorScheme: 'light' };

/** Reads a display such as `small+large-text+low-reach` or `1366x860`. */
export function parseDisplay(name) {
  const [size, ...options] = name.split('+');
  const [width, height] = SIZES[size] ?? /^(\d+)x(\d+)$/.exec(size)?.slice(1).map(Number) ?? [];
  if (!width || options.some((option) => !OPTIONS.includes(option))) {
    throw new Error(
      `“${name}” is not a display. Give WIDTHxHEIGHT or one of ${Object.keys(SIZES).join(', ')}, ` +
        `then any of +${OPTIONS.join(', +')}.`,
    );
  }
  return { width, height, options };
}

/**
 * Changes the display under whatever is on screen. With `sketch` it is laid out in full but painted
 * tiny, as painting is most of the cost; it can then be measured, but not pressed or photographed.
 */
export async function showOn({ page, devtools }, name, { sketch = false } = {}) {
  const { width, height, options } = parseDisplay(name);
  await Promise.all([
    devtools.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor: 1,
      mobile: false,
      ...(sketch && { scale: 0.05, dontSetVisibleSize: true }),
    }),
    page.emulateMedia(options.includes('forced-colours') ? CONTRAST_THEME : NO_THEME),
    page.evaluate(
      ([classes, options]) => {
        for (const each of classes)
          document.documentElement.classList.toggle(each, options.includes(each));
      },
      [OPTIONS.slice(0, -1), options],
    ),
  ]);
  // Charts and boards measure themselves in one frame, and are drawn again in the next.
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}
