import { ArrowLeft, Check, ClipboardCopy } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { t } from '@/lib/locale/translate';
import { markdownOf } from '@/lib/sharing/markdown';
import type { CheckRecord } from '@/lib/storage/check-record';
import { withThreads } from '@/lib/storage/own-word';
import type { Settings } from '@/lib/storage/settings';
import { useFromHistory } from '../stores/use-from-history';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useCopy } from '../ui/use-copy';
import { AnnotationForm } from './AnnotationForm';
import { CheckPanel } from './CheckPanel';
import { CopyForEditor } from './CopyForEditor';
import { ThreadPosition } from './ThreadPosition';

interface CheckDetailProps {
  record: CheckRecord;
  settings: Settings;
  onOpen: (record: CheckRecord) => void;
  onClose: () => void;
}

/** One check in full, with its thread's note and verdict. */
export function CheckDetail({ record, settings, onOpen, onClose }: CheckDetailProps): ReactNode {
  const { value: [thread] = [] } = useFromHistory(() => withThreads([record]), record.id);
  const { copy, copied, problem } = useCopy();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const markdown = async (): Promise<string> =>
    (await withThreads([record])).map((kept) => markdownOf(kept, settings)).join('');
  return (
    <div className="space-y-3">
      <h2 ref={heading} tabIndex={-1} className="sr-only">
        {t('The check in full')}
      </h2>
      <div className="flex flex-wrap justify-between">
        <Button icon={ArrowLeft} onClick={onClose}>
          {t('Back to the list')}
        </Button>
        <span className="ms-auto">
          <CopyForEditor record={record} />
        </span>
        <Button
          icon={copied ? Check : ClipboardCopy}
          onClick={({ currentTarget }) => copy(markdown, currentTarget)}
        >
          {copied ? t('Copied') : t('Copy as Markdown')}
        </Button>
      </div>
      <Problem text={problem} />
      <ThreadPosition record={record} />
      <CheckPanel record={record} settings={settings} onFollowUp={onOpen} />
      {thread && <AnnotationForm check={{ ...thread, record }} />}
    </div>
  );
}
