import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { isIPv6, type AddressInfo, type Socket } from 'node:net';
import { messageOf } from 'enfilade/event-log';
import { HOST_LIMITS } from 'enfilade/host';
import { Complaint } from '../complaint.ts';

const MOST_CONNECTIONS = 2000;
/** Connections past the limit that are still told why they are turned away. */
const SPARE = 200;
/** Milliseconds for a whole request to arrive, and for a client that has stopped reading. */
const [REQUEST_TIME, IDLE_TIME] = [20_000, HOST_LIMITS.pauseSeconds * 1000];
/** Milliseconds between checks of each connection. */
const CHECK_INTERVAL = 1000;

const LOOPBACK = ['127.0.0.1', 'localhost', '::1'];
const EVERY_ADDRESS = ['0.0.0.0', '::'];

/** A server that has its port. */
export interface Listening {
  readonly server: Server;
  readonly port: number;
  /** The addresses by which this computer reaches it, the best first. */
  readonly addresses: readonly [string, ...string[]];
  /** Whether other computers may reach it. */
  readonly exposed: boolean;
}

/** Only a socket's handle shows how far a long write has come. */
interface WithHandle {
  readonly _handle?: { readonly bytesWritten: number; readonly writeQueueSize: number } | null;
}

/** Drops a client that stops reading. Node's own timeout is renewed by any byte that the client sends. */
function dropWhenPaused(socket: Socket & WithHandle): void {
  let [taken, paused] = [0, 0];
  const looking = setInterval(() => {
    const { bytesWritten = 0, writeQueueSize = 0 } = socket._handle ?? {};
    const now = bytesWritten - writeQueueSize;
    paused = writeQueueSize && now === taken ? paused + CHECK_INTERVAL : 0;
    taken = now;
    // A plain close would wait behind all that is unread.
    if (paused >= IDLE_TIME) socket.resetAndDestroy();
  }, CHECK_INTERVAL);
  socket.on('close', () => clearInterval(looking));
}

export class PortInUse extends Complaint {}

/** The addresses by which this computer reaches a server, the best first. */
export function addressesOf(host: string, port: number): Listening['addresses'] {
  const at = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  const best = EVERY_ADDRESS.includes(host) ? '127.0.0.1' : host;
  return [at(best), ...(LOOPBACK.includes(best) ? LOOPBACK : []).map(at)];
}

export async function listen(host: string, port: number): Promise<Listening> {
  const server = createServer({
    headersTimeout: REQUEST_TIME,
    requestTimeout: REQUEST_TIME,
    connectionsCheckingInterval: CHECK_INTERVAL,
  }).setTimeout(IDLE_TIME);
  server.on('connection', dropWhenPaused);
  server.maxConnections = MOST_CONNECTIONS + SPARE;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') {
      throw new PortInUse(
        `Port ${port} is in use. Stop the server that has it, or give another --port. To give that server a battle, use --add.`,
      );
    }
    throw new Complaint(
      `Nothing can listen on ${host}, port ${port}: ${messageOf(error)}. Give another --host or --port.`,
    );
  }
  const { port: bound } = server.address() as AddressInfo;
  const addresses = addressesOf(host, bound);
  return { server, port: bound, addresses, exposed: !LOOPBACK.includes(host) };
}

/** Passes requests on, and turns away those that come on one connection too many. */
export function answerWith(server: Server, listener: RequestListener): void {
  const admitted = new Set<object>();
  server.on('connection', (socket) => {
    if (admitted.size < MOST_CONNECTIONS) admitted.add(socket);
    socket.on('close', () => admitted.delete(socket));
  });
  server.on('request', (request, response) => {
    if (admitted.has(request.socket)) return listener(request, response);
    const message = `The server has ${MOST_CONNECTIONS} connections open, which is its limit. Try again later.`;
    const headers = { 'Content-Type': 'application/json', 'Retry-After': 5, Connection: 'close' };
    response
      .writeHead(503, headers)
      .end(JSON.stringify({ status: 'fault', rule: 'host', message }));
  });
}
