import { useState } from 'react';
import { messageOf } from '@/lib/wording/failures';

export interface Action {
  busy: boolean;
  /** Why the last attempt failed. */
  problem: string | null;
  /** Calls `work` at once, so that it still counts as the user's gesture. */
  run(work: () => unknown): Promise<void>;
}

export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  async function run(work: () => unknown): Promise<void> {
    setBusy(true);
    setProblem(null);
    try {
      await work();
    } catch (error) {
      setProblem(messageOf(error));
    } finally {
      setBusy(false);
    }
  }
  return { busy, problem, run };
}
