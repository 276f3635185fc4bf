import { type FocusEvent, type KeyboardEvent, useEffect, useEffectEvent, useState } from 'react';
import { useAction } from './use-action';

interface Draft<Value> {
  /** What is being typed, or else what is stored. */
  value: Value;
  set(value: Value): void;
  /** Resolves once what was typed is stored, and rejects if it cannot be. */
  commit(): Promise<void>;
  /** For the field, or the element around its several fields. */
  handlers: { onBlur(event: FocusEvent): void; onKeyDown(event: KeyboardEvent): void };
  problem: string | null;
}

type Typed = string | Record<string, string>;

/**
 * A setting that is typed. It is stored only when it is complete: on Enter, or on leaving the field or the page.
 * Of several fields, those that were not typed in follow `stored`.
 */
export function useDraft<Value extends Typed>(
  stored: Value,
  save: (value: Value) => Promise<unknown>,
): Draft<Value> {
  const [typed, setTyped] = useState<Record<string, string> | null>(null);
  const { run, problem } = useAction();
  const fieldsOf = (of: Typed): Record<string, string> => (typeof of === 'string' ? { text: of } : of);
  const fields = { ...fieldsOf(stored), ...typed };
  const value = (typeof stored === 'string' ? fields.text : fields) as Value;
  function set(next: Value): void {
    const changed = Object.entries(fieldsOf(next)).filter(([name, text]) => text !== fields[name]);
    setTyped({ ...typed, ...Object.fromEntries(changed) });
  }
  async function commit(): Promise<void> {
    if (!typed) return;
    await save(value);
    setTyped((latest) => (latest === typed ? null : latest));
  }
  const onLeaving = useEffectEvent(() => typed && run(commit));
  useEffect(() => {
    const listener = (): unknown => onLeaving();
    document.addEventListener('visibilitychange', listener);
    return () => document.removeEventListener('visibilitychange', listener);
  }, []);
  return {
    value,
    set,
    commit,
    handlers: {
      onBlur: ({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || run(commit),
      onKeyDown: ({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && run(commit),
    },
    problem,
  };
}
