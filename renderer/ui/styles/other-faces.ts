/** A script's face is read from disk only when one of its letters is shown. */
import '@fontsource-variable/noto-naskh-arabic/wght.css';
import '@fontsource-variable/noto-sans-arabic/wght.css';
import '@fontsource-variable/noto-sans/wght.css';
import '@fontsource-variable/noto-sans-sc/wght.css';
import '@fontsource-variable/noto-serif-sc/wght.css';
import figurines from '@fontsource/noto-sans-symbols-2/files/noto-sans-symbols-2-symbols-400-normal.woff2';

// It claims every weight, since a thickened figurine is a blot.
const pieces = { unicodeRange: 'U+2654-265F', weight: '100 900', sizeAdjust: '112%' };
const face = new FontFace('Figurines', `url(${figurines})`, pieces);
document.fonts.add(face);
// Now, or the first move of a piece would wait for it.
void face.load();
