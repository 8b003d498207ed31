import { extname, join, sep } from 'node:path';
import { protocol } from 'electron';
import { contentPolicy } from '../base/content-policy';

const SCHEME = 'app';
export const ORIGIN = `${SCHEME}://citizens-chess`;

// Frames are for the staff's preview, which has no bridge and which the gateway would not answer.
const POLICY = contentPolicy("frame-src 'self'", "frame-ancestors 'self'");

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
 * Serves the built renderer, and nothing outside it. With `protocol.handle`, every byte would pass
 * through Node's `fetch` classes, and merely loading those is a tenth of the app's start.
 */
export function serveRenderer(root: string): void {
  protocol.registerFileProtocol(SCHEME, ({ url }, answer) => {
    // The bundler's names need no decoding.
    const path = join(root, new URL(url).pathname);
    const ours = url.startsWith(`${ORIGIN}/`) && path.startsWith(root + sep);
    if (!ours || !SERVED.includes(extname(path))) return answer({ error: NOT_FOUND });
    answer({ path, headers: { 'content-security-policy': POLICY } });
  });
}
