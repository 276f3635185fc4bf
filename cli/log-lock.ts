import { realpathSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '@/lib/documents/decode';
import { notify } from './terminal';

// A run touches its lock every second. One that was killed leaves it behind, untouched.
const TIMES = { update: 1_000, stale: 5_000 };
const POLL_MS = 250;

/** Holds a log or a journal until this process ends. It waits out a killed run's lock, and refuses a live one's. */
export async function lockLog(path: string, busy: string): Promise<void> {
  // The library ends the process at a signal that has no other listener. This one only means that a write failed.
  process.on('SIGXFSZ', () => undefined);
  const { lock } = await import('proper-lockfile');
  writeFileSync(path, '', { flag: 'a' });
  const lockfilePath = `${realpathSync(path)}.lock`;
  function onCompromised(): void {
    notify(`caveat: ${path}: Its lock was lost, so another run may be writing it.`);
    process.exit(2);
  }
  const touched = new Set<number>();
  for (let waited = 0; waited < 2 * TIMES.stale && touched.size < 2; waited += POLL_MS) {
    try {
      await lock(path, { ...TIMES, lockfilePath, onCompromised });
      return;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
    }
    const held = statSync(lockfilePath, { throwIfNoEntry: false });
    if (held) touched.add(held.mtimeMs);
    await sleep(POLL_MS);
  }
  throw new InputError(busy);
}
