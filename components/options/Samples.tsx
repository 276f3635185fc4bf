import { type ReactNode, useState } from 'react';
import { msg, t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import type { CheckRecord } from '@/lib/storage/check-record';
import { HowToCheck } from '../ui/HowToCheck';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { TrialCheck } from './TrialCheck';

const SAMPLES = [
  msg('The Great Wall of China is visible from the Moon with the naked eye.'),
  msg('Marie Curie won Nobel Prizes in two different sciences.'),
  msg('This photo shows the senator at last week’s protest.'),
];

/** `inEnglish` is for a model that reads nothing else. */
export function Samples({ inEnglish }: { inEnglish: boolean }): ReactNode {
  const [record, setRecord] = useState<CheckRecord | null>(null);
  const { run, problem } = useAction();
  async function check(claim: string): Promise<void> {
    setRecord(await ask('check', { claim }));
  }
  return (
    <>
      <p className="text-muted">
        <HowToCheck /> {t('Or try one of these:')}
      </p>
      <ul className="space-y-1.5">
        {SAMPLES.map((claim) => (inEnglish ? claim : t(claim))).map((claim) => (
          <li key={claim}>
            <button
              type="button"
              className="w-full rounded-md border border-line px-3 py-2 text-start font-serif text-md hover:bg-sunken"
              onClick={() => run(() => check(claim))}
            >
              {claim}
            </button>
          </li>
        ))}
      </ul>
      <Problem text={problem} />
      <TrialCheck record={record} onFollowUp={setRecord} />
    </>
  );
}
