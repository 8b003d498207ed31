import { extname, join, sep } from 'node:path';
import { protocol } from 'electron';

const SCHEME = 'app';
export const ORIGIN = `${SCHEME}://citizens-chess`;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  // Svelte and chessground place things through style attributes.
  "style-src-attr 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  // For the staff's preview, a frame that has no bridge and that the gateway would not answer.
  "frame-src 'self'",
  "frame-ancestors 'self'",
].join('; ');

const SERVED = ['.html', '.js', '.css', '.svg', '.woff2'];
/** Chromium's `ERR_FILE_NOT_FOUND`. */
const NOT_FOUND = -6;

/** Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/**
 * Serves the built renderer, and nothing outside it, once `ready`. With `protocol.handle`, every byte would pass
 * through Node's `fetch` classes, and merely loading those is a tenth of the app's start.
 */
export function serveRenderer(root: string, ready: Promise<unknown>): void {
  protocol.registerFileProtocol(SCHEME, async ({ url }, answer) => {
    await ready;
    // The bundler's names need no decoding.
    const path = join(root, new URL(url).pathname);
    const ours = url.startsWith(`${ORIGIN}/`) && path.startsWith(root + sep);
    if (!ours || !SERVED.includes(extname(path))) return answer({ error: NOT_FOUND });
    answer({ path, headers: { 'content-security-policy': POLICY } });
  });
}
