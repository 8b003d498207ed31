import '@fontsource-variable/atkinson-hyperlegible-next/wght.css';
import '@fontsource-variable/fraunces/opsz.css';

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

/** With no font for them, all characters are drawn as the same box. */
function hasChinese(): boolean {
  const [one, other] = ['中', '文'].map((character) => {
    const canvas = document.createElement('canvas');
    canvas.getContext('2d')?.fillText(character, 0, 10);
    return canvas.toDataURL();
  });
  return one !== other;
}

/** Over a school's Wi-Fi, figurines and the megabytes of Chinese are left to the device's own fonts. */
export async function declareDeviceFaces(language: string): Promise<void> {
  if (language.split('-')[0] === 'zh') {
    if (!hasChinese()) await import('./chinese-faces');
  } else if (!isPlainLatin(language)) await import('./alphabet-faces');
}

export function isPlainLatin(language: string): boolean {
  const locale = new Intl.Locale(language).maximize();
  return locale.script === 'Latn' && locale.language !== 'vi';
}
