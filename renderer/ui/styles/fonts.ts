import '@fontsource-variable/atkinson-hyperlegible-next/wght.css';
import '@fontsource-variable/fraunces/opsz.css';
import '@fontsource-variable/fraunces/opsz-italic.css';

/** What the first screen needs. */
export function loadLatinFaces(): void {
  for (const face of document.fonts) if (face.unicodeRange.startsWith('U+0-FF')) void face.load();
}

/** There are over two hundred, so a language that needs none of them does not wait for them. */
export async function declareOtherFaces(): Promise<void> {
  // For each new size of text, Chromium stands a system font in for every face of its family that is
  // not yet loaded, and waits on another process to find it. A table has dozens of sizes.
  for (const face of document.fonts) void face.load();
  await import('./other-faces');
}

export function isPlainLatin(language: string): boolean {
  const locale = new Intl.Locale(language).maximize();
  return locale.script === 'Latn' && locale.language !== 'vi';
}
