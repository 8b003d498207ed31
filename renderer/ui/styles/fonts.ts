import '@fontsource-variable/atkinson-hyperlegible-next/wght.css';
import '@fontsource-variable/fraunces/opsz.css';
import '@fontsource-variable/fraunces/opsz-italic.css';

/**
 * For each new size of text, Chromium stands a system font in for every face not yet loaded, and
 * waits on another process to find it. The table has so many sizes that this held up its opening.
 */
export function loadLatinFaces(): void {
  for (const face of document.fonts) if (face.unicodeRange.startsWith('U+0-FF')) void face.load();
}

/** There are over two hundred, so a language that needs none of them does not wait for them. */
export async function declareOtherFaces(): Promise<void> {
  await import('./other-faces');
}

export function isPlainLatin(language: string): boolean {
  const locale = new Intl.Locale(language).maximize();
  return locale.script === 'Latn' && locale.language !== 'vi';
}
