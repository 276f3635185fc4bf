import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { TLSSocket } from 'node:tls';
import { scratchFile } from './cli';

/** For names under `test.example`. `file` is for NODE_EXTRA_CA_CERTS. */
export function makeCertificate() {
  const [keyFile, file] = [scratchFile('key.pem'), scratchFile('certificate.pem')];
  const how = 'req -x509 -nodes -newkey rsa:2048 -subj /CN=test -addext subjectAltName=DNS:*.test.example';
  execFileSync('openssl', [...how.split(' '), '-keyout', keyFile, '-out', file], { stdio: 'ignore' });
  return { file, key: readFileSync(keyFile), cert: readFileSync(file) };
}

/** A proxy on loopback that connects to nothing. It hands a request to the test's server that `hosts` names for it. */
export async function startProxy(hosts = {}, certificate = null) {
  const proxy = { hosts, asked: [] };
  const sockets = new Set();
  function serverFor({ method, headers }, address) {
    const { hostname } = new URL(address);
    proxy.asked.push({ method, hostname, authorization: headers['proxy-authorization'] });
    return hosts[hostname]?.httpServer;
  }
  const server = createServer((request, response) => {
    if (!serverFor(request, request.url)?.emit('request', request, response)) response.writeHead(502).end();
  });
  server.on('connection', (socket) => sockets.add(socket.on('error', () => {})));
  server.on('connect', (request, socket) => {
    const target = serverFor(request, `https://${request.url}`);
    if (!target || !certificate) return socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    target.emit('connection', new TLSSocket(socket, { isServer: true, ...certificate }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(proxy, {
    origin: `http://127.0.0.1:${server.address().port}`,
    async close() {
      for (const socket of sockets) socket.destroy();
      await new Promise((resolve) => server.close(resolve));
    },
  });
}
