import { useEffect, useState } from 'react';
import { browser } from 'wxt/browser';
import { ask } from '@/lib/messaging/client';
import type { CheckRecord } from '@/lib/storage/check-record';
import { noteCheck, useLive, useLiveChecks } from './live-checks';

export async function inPrivateWindow(): Promise<boolean> {
  return (await browser.windows.getCurrent()).incognito;
}

/** The newest check, live. Undefined until it is known whether there is one. */
export function useLatestCheck(): CheckRecord | null | undefined {
  const revision = useLiveChecks((live) => live.revision);
  const [latest, setLatest] = useState<CheckRecord | null>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new revision means that history changed
  useEffect(() => {
    let current = true;
    inPrivateWindow()
      .then((isPrivate) => ask('latest', { private: isPrivate }))
      .catch(() => null)
      .then((record) => {
        if (!current) return;
        if (record) noteCheck(record);
        setLatest(record);
      });
    return () => {
      current = false;
    };
  }, [revision]);
  const live = useLive(latest ?? null);
  return latest === undefined ? undefined : live;
}
