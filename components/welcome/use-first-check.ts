import { useEffect, useEffectEvent, useState } from 'react';
import { ask } from '@/lib/messaging/client';
import { ON_DEVICE } from '@/lib/models/presets';
import { type CheckRecord, waitsForSetUp } from '@/lib/storage/check-record';
import { loadSettings } from '@/lib/storage/settings';
import { useSetup } from '../spreadsheet/use-setup';
import { type Action, useAction } from '../ui/use-action';

// In English, which every model here can read.
const SAMPLE = 'The Statue of Liberty was a gift from the people of France.';
const SAMPLE_EVIDENCE = 'The people of France gave the Statue of Liberty to the United States as a gift.';

export interface FirstCheck extends Omit<Action, 'run'> {
  /** A check could run now. */
  hasModel: boolean;
  record: CheckRecord | null;
  show(record: CheckRecord): void;
  /** Names the provider that the user chose in this tab. */
  expect(provider: string): void;
  begin(): void;
}

/**
 * Checks the claim that was waiting, or else a sample. A check may cost money, so it begins by itself
 * only once, and only with the provider that was chosen in this tab.
 */
export function useFirstCheck(isDue: boolean): FirstCheck {
  const settings = useSetup().setup?.settings;
  // A page that was opened during a download has made no choice of its own.
  const [expected, setExpected] = useState<string | null>(ON_DEVICE);
  const [record, show] = useState<CheckRecord | null>(null);
  const { run, problem, busy } = useAction();
  function begin(): void {
    setExpected(null);
    run(async () => {
      const latest = await ask('latest', {});
      const evidence = (await loadSettings()).searchMode === 'off' ? SAMPLE_EVIDENCE : undefined;
      show(
        await (latest && waitsForSetUp(latest)
          ? ask('again', { id: latest.id })
          : ask('check', { claim: SAMPLE, evidence })),
      );
    });
  }
  const beginUnasked = useEffectEvent(begin);
  const isReady = isDue && settings?.provider === expected;
  useEffect(() => {
    if (isReady) beginUnasked();
  }, [isReady]);
  function expect(provider: string): void {
    setExpected(provider);
    show(null);
  }
  return { hasModel: settings !== undefined, record, problem, busy: busy || isReady, show, expect, begin };
}
