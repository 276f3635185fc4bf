import { Check, ClipboardCopy } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { forEditor } from '@/lib/sharing/for-editor';
import type { KeptCheck } from '@/lib/storage/annotation';
import type { CheckRecord } from '@/lib/storage/check-record';
import { withThreads } from '@/lib/storage/own-word';
import { loadSettings } from '@/lib/storage/settings';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useCopy } from '../ui/use-copy';

export function CopyForEditor({ record }: { record: CheckRecord }): ReactNode {
  const { copy, copied, problem } = useCopy();
  const content = async (): Promise<ReturnType<typeof forEditor>> =>
    forEditor((await withThreads([record]))[0] as KeptCheck, await loadSettings());
  return (
    <>
      <Button
        icon={copied ? Check : ClipboardCopy}
        onClick={({ currentTarget }) => copy(content, currentTarget)}
      >
        {copied ? t('Copied') : t('Copy for an editor')}
      </Button>
      <Problem text={problem} />
    </>
  );
}
