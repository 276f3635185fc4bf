import { useRef, useState } from 'react';
import { useAction } from './use-action';

/** Stores the edit from `base` to `typed`, and resolves with the stored text, which may hold another tab's edits too. */
export type SaveEdit = (base: string, typed: string) => Promise<string>;

/** A text that is stored at each keystroke, and that another tab may be editing. */
export function useSharedText(
  stored: string,
  save: SaveEdit,
): { text: string; type: (typed: string) => void; problem: string | null } {
  const [shown, setShown] = useState({ text: stored, stored, saved: true });
  // What the next edit is counted from. It stays behind after a failed save, so that the next one makes up for it.
  const base = useRef(stored);
  const latest = useRef(stored);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const { run, problem } = useAction();
  if (stored !== shown.stored) setShown({ ...shown, stored, ...(shown.saved && { text: stored }) });

  function type(typed: string): void {
    if (shown.saved) base.current = shown.text;
    setShown({ ...shown, text: typed, saved: false });
    latest.current = typed;
    const saving = queue.current.then(async () => {
      if (latest.current !== typed) return;
      const text = await save(base.current, typed);
      base.current = typed;
      setShown((now) => (now.text === typed ? { ...now, text, saved: true } : now));
    });
    queue.current = saving.catch(() => undefined);
    run(() => saving);
  }
  return { text: shown.text, type, problem };
}
