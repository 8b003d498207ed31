/** What any of our pages may load, whether in the app's window or in a student's browser. */
const SHARED = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  // Svelte and chessground place things through style attributes.
  "style-src-attr 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
];

export const contentPolicy = (...own: string[]): string => [...SHARED, ...own].join('; ');
