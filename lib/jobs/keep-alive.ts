import { browser } from 'wxt/browser';

// Chrome stops a worker 30 seconds after its last extension call, even while a reply is streaming.
const HEARTBEAT_MS = 20_000;

export async function keepingAlive<T>(work: Promise<T>): Promise<T> {
  const heartbeat = setInterval(() => browser.runtime.getPlatformInfo(), HEARTBEAT_MS);
  try {
    return await work;
  } finally {
    clearInterval(heartbeat);
  }
}
