/**
 * The app's own faces, for a device that would show a language as boxes. Naming them last in a font stack
 * would not do: a browser fetches every face that is named before it looks among its system's.
 */
import arabic from './face-arabic.css?url';
import chinese from './face-chinese.css?url';
import vietnamese from './face-vietnamese.css?url';

/** The two letters differ in shape, so they measure the same only as boxes. */
const FACES = [
  { href: arabic, letters: 'اس' },
  { href: chinese, letters: '一这' },
  { href: vietnamese, letters: 'ịỡ' },
];

function shapeOf(letter: string): string {
  const pen = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  pen.font = '100px sans-serif';
  const { width, actualBoundingBoxAscent } = pen.measureText(letter);
  return `${width} ${actualBoundingBoxAscent}`;
}

/** Only a list of faces is fetched now, and each face when one of its letters is shown. */
function declare(href: string): Promise<unknown> {
  return new Promise((done) => {
    const link = { rel: 'stylesheet', href, onload: done, onerror: done };
    document.head.append(Object.assign(document.createElement('link'), link));
  });
}

export async function supplyMissingFonts(): Promise<void> {
  const missing = FACES.filter(({ letters }) => shapeOf(letters[0]) === shapeOf(letters[1]));
  await Promise.all(missing.map(({ href }) => declare(href)));
}
