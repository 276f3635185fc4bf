import { once } from 'node:events';
import { createServer } from 'node:http';

/** An HTTP server on loopback. `handle` gets the request with its body read. */
export async function serve(handle, port = 0) {
  const server = createServer(async (request, response) => {
    const pieces = [];
    try {
      for await (const piece of request) pieces.push(piece);
    } catch {
      return;
    }
    const text = Buffer.concat(pieces).toString();
    const url = new URL(request.url, `http://${request.headers.host}`);
    await handle(
      { method: request.method, url, headers: request.headers, body: text && JSON.parse(text) },
      response,
    );
  });
  server.keepAliveTimeout = 60_000;
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    httpServer: server,
    port: server.address().port,
    origin: `http://127.0.0.1:${server.address().port}`,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

export function json(response, body, status = 200, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

/** An address at which nothing listens. */
export async function closedOrigin() {
  const server = await serve(() => {});
  await server.close();
  return server.origin;
}

/** A promise that the test resolves when it chooses. */
export function latch() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return Object.assign(opened, { open });
}
