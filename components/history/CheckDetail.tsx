import { ArrowLeft, Check, ClipboardCopy } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { t } from '@/lib/locale/translate';
import { markdownOf } from '@/lib/sharing/markdown';
import type { KeptCheck } from '@/lib/storage/annotation';
import type { CheckRecord } from '@/lib/storage/check-record';
import { checksWith, getChecks, withAnnotations } from '@/lib/storage/history';
import type { Settings } from '@/lib/storage/settings';
import { useLive } from '../stores/live-checks';
import { useFromHistory } from '../stores/use-from-history';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useCopy } from '../ui/use-copy';
import { AnnotationForm } from './AnnotationForm';
import { CheckPanel } from './CheckPanel';
import { CopyForEditor } from './CopyForEditor';

interface CheckDetailProps {
  record: CheckRecord;
  settings: Settings;
  onOpen: (record: CheckRecord) => void;
  onClose: () => void;
}

async function readAround(
  record: CheckRecord,
): Promise<{ kept?: KeptCheck; earlier?: CheckRecord; later?: CheckRecord }> {
  const [[kept], [earlier], [later]] = await Promise.all([
    withAnnotations([record]),
    getChecks(record.previousId ? [record.previousId] : []),
    checksWith('previous', record.id, 1),
  ]);
  return { kept, earlier, later };
}

/** One check in full, beside the one that it repeats or that repeats it. */
export function CheckDetail({ record, settings, onOpen, onClose }: CheckDetailProps): ReactNode {
  const { value: around } = useFromHistory(() => readAround(record), record.id);
  const later = useLive(around?.later ?? null);
  const { copy, copied, problem } = useCopy();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const markdown = async (): Promise<string> =>
    (await withAnnotations([record])).map((kept) => markdownOf(kept, settings)).join('');
  const panel = (title: string, shown: CheckRecord | null | undefined): ReactNode =>
    shown && <CheckPanel title={title} record={shown} settings={settings} onFollowUp={onOpen} />;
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
      <div className="flex flex-wrap items-start gap-3">
        {panel(t('This check'), record)}
        {panel(t('The later check'), later)}
        {panel(t('The earlier check'), around?.earlier)}
      </div>
      {around?.kept && <AnnotationForm check={around.kept} />}
    </div>
  );
}
