import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpathSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { InputError } from '@/lib/documents/decode';

function socketFor(path: string): string {
  const name = `caveat-${createHash('sha256').update(realpathSync(path)).digest('hex').slice(0, 32)}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  return process.platform === 'linux' ? `\0${name}` : `/tmp/${name}`;
}

async function listen(socket: string): Promise<boolean> {
  const server = createServer((client) => client.destroy()).unref();
  return once(server.listen(socket), 'listening').then(
    () => true,
    (error: NodeJS.ErrnoException) => (error.code === 'EADDRINUSE' ? false : Promise.reject(error)),
  );
}

/** Holds a log until this process ends. The lock is a local socket, which a crash frees at once, unlike a file. */
export async function lockLog(path: string): Promise<void> {
  writeFileSync(path, '', { flag: 'a' });
  const socket = socketFor(path);
  if (await listen(socket)) return;
  const client = connect(socket);
  const isHeld = await once(client, 'connect').then(
    () => true,
    () => false,
  );
  client.destroy();
  // On macOS a dead socket leaves its file behind.
  if (!isHeld && socket.startsWith('/')) rmSync(socket, { force: true });
  if (isHeld || !(await listen(socket)))
    throw new InputError('Another run is writing this log. Wait for it, or choose another --out.');
}
