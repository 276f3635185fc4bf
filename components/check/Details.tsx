import type { ReactNode } from 'react';
import { PROMPT_NAMES } from '@/lib/check/prompts';
import type { CheckRecord } from '@/lib/storage/check-record';
import { Fold } from '../ui/Fold';
import { count } from '../ui/format';

const STEP_NAMES: Record<string, string> = PROMPT_NAMES;

function Verbatim({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <div>
      <p className="text-xs font-medium text-muted">{label}</p>
      <pre className="rounded-md bg-sunken p-2 font-mono text-xs whitespace-pre-wrap wrap-anywhere">
        {text}
      </pre>
    </div>
  );
}

export function Details({ record }: { record: CheckRecord }): ReactNode {
  const { usage, exchanges } = record.result;
  return (
    <Fold title="Details and what was sent">
      {usage && (
        <p className="text-sm text-muted">
          {count(usage.input, 'token')} sent, {usage.output.toLocaleString()} received.
        </p>
      )}
      {exchanges.map(({ step, prompt, reply }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: exchanges are only ever appended
        <div key={index} className="space-y-1">
          <Verbatim label={`Sent: ${STEP_NAMES[step] ?? step}`} text={prompt} />
          {reply && <Verbatim label="Reply" text={reply} />}
        </div>
      ))}
    </Fold>
  );
}
