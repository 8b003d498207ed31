/** The room's web server: the students' page, its files, and their sockets. */
import type { AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import { join } from 'node:path';
import rateLimit from '@fastify/rate-limit';
import serveFiles from '@fastify/static';
import websocket from '@fastify/websocket';
import fastify, { type FastifyRequest } from 'fastify';
import { SOCKET_PATH } from '../../engine/classroom/room';
import { contentPolicy } from '../base/content-policy';
import { LIMITS } from './limits';
import { Link } from './link';

const PAGE = 'room.html';
/** Milliseconds that devices have to hear that the room has closed. */
const FAREWELL = 500;

// Older Safari does not count a socket as 'self'.
const policyFor = (host: string): string =>
  contentPolicy(`connect-src 'self' ws://${host}`, "frame-ancestors 'none'");

const plain = (address = ''): string => address.replace(/^::ffff:|[[\]]/g, '');

/** Any web page in the room can send requests here, and can point a name of its own at this address. */
function isOurs(
  { headers: { host = '', origin }, socket, ws }: FastifyRequest,
  bound: string,
): boolean {
  const name = /^([\w.-]+|\[[\da-f:]+\])(:\d+)?$/i.exec(host)?.[1].toLowerCase();
  const machine = hostname().toLowerCase();
  const names = [
    plain(socket.localAddress),
    bound.toLowerCase(),
    'localhost',
    machine,
    `${machine}.local`,
  ];
  if (!name || !names.includes(plain(name))) return false;
  return origin === undefined ? !ws : origin === `http://${host}`;
}

export interface Server {
  port: number;
  /** Whether another computer has got through. */
  reached: boolean;
  close(): Promise<void>;
}

/** `root` is the students' page, as built. */
export async function listen(
  address: { host: string; port: number },
  root: string,
  onLink: (link: Link) => void,
): Promise<Server> {
  const app = fastify({ forceCloseConnections: true, bodyLimit: 1, requestTimeout: 30_000 });
  app.server.maxConnections = LIMITS.connections;
  const server: Server = { port: 0, reached: false, close: () => app.close() };

  await app.register(websocket, {
    // A message just over the limit is refused in words. One far over it ends the link unread.
    options: { maxPayload: 2 * LIMITS.messageBytes, allowSynchronousEvents: false },
    errorHandler: (_error, socket) => void setTimeout(() => socket.terminate(), FAREWELL).unref(),
    preClose(done) {
      const { clients } = app.websocketServer;
      for (const socket of clients) socket.close();
      const late = setTimeout(() => clients.forEach((socket) => socket.terminate()), FAREWELL);
      app.websocketServer.close(() => {
        clearTimeout(late);
        done();
      });
    },
  });
  app.addHook('onRequest', async (request, reply) => {
    if (!isOurs(request, address.host))
      return reply.code(403).send('Open the address that is on the teacher’s screen.');
    const { localAddress, remoteAddress } = request.socket;
    server.reached ||= remoteAddress !== localAddress;
    reply.headers({
      // These are never documents, and a hundred copies of it would weigh as much as a font.
      ...(!/^\/assets\/[\w.-]+\.(js|css|woff2)$/.test(request.url) && {
        'content-security-policy': policyFor(request.host),
      }),
      'cross-origin-resource-policy': 'same-origin',
      'referrer-policy': 'no-referrer',
      'x-content-type-options': 'nosniff',
    });
  });
  await app.register(rateLimit, LIMITS.requests);
  // Their names change with their content.
  await app.register(serveFiles, {
    root: join(root, 'assets'),
    prefix: '/assets/',
    preCompressed: true,
    immutable: true,
    maxAge: '30d',
  });
  app.get('/', (_request, reply) =>
    reply.header('cache-control', 'no-cache').sendFile(PAGE, root, { cacheControl: false }),
  );
  app.get(SOCKET_PATH, { websocket: true }, (socket, { ip }) => onLink(new Link(socket, ip)));

  try {
    await app.listen(address);
  } catch (error) {
    await app.close();
    throw error;
  }
  server.port = (app.server.address() as AddressInfo).port;
  return server;
}
