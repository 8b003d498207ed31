import { readFile } from 'node:fs/promises';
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

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Serves the built renderer, and nothing outside it, once `ready`. */
export function serveRenderer(root: string, ready: Promise<unknown>): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const file = join(root, decodeURIComponent(new URL(url).pathname));
    const type = TYPES[extname(file)];
    const ours = url.startsWith(`${ORIGIN}/`) && file.startsWith(root + sep) && type;
    const body = ours ? await readFile(file).catch(() => null) : null;
    await ready;
    if (!body) return new Response(null, { status: 404 });
    return new Response(body, {
      headers: { 'content-type': type, 'content-security-policy': POLICY },
    });
  });
}
