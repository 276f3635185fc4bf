import { FileText, Paperclip, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { scansNote } from '@/lib/review/wording';
import { setFile } from '@/lib/storage/review-files';
import type { OpenReview } from '../stores/review-session';
import { showProblem } from '../stores/review-store';
import { Button } from '../ui/Button';
import { FilesButton } from '../ui/FilesButton';
import { Notice } from '../ui/Notice';
import { type Attach, SOURCE_FILES } from './use-attach';

export function SourceFiles({ open, attach }: { open: OpenReview; attach: Attach }): ReactNode {
  const { session, files } = open;
  return (
    <section aria-label={t('Your sources')} className="space-y-2">
      <div className="flex flex-wrap items-center gap-2">
        <FilesButton look="small" icon={Paperclip} multiple accept={SOURCE_FILES} onFiles={attach.add}>
          {t('Add sources')}
        </FilesButton>
        {files.length === 0 && (
          <p className="text-sm text-muted">
            {t('Drop the reports, notes and interview captions that the draft rests on.')}
          </p>
        )}
        {files.map(({ name }) => (
          <span
            key={name}
            className="flex min-w-0 items-center gap-1 rounded-md bg-sunken ps-2 text-sm wrap-anywhere"
          >
            <FileText size={14} className="shrink-0" aria-hidden />
            {name}
            <Button
              icon={X}
              aria-label={t('Remove {name}', { name })}
              onClick={() => session.change((id) => setFile(id, name)).catch(showProblem)}
            />
          </span>
        ))}
      </div>
      {files
        .filter(({ scans }) => scans.length > 0)
        .map((file) => (
          <Notice key={file.name}>{`${file.name}: ${scansNote(file)}`}</Notice>
        ))}
      {attach.report}
    </section>
  );
}
