import { ArrowLeft, Download, FileUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '@/lib/locale/translate';
import { reviewSummary } from '@/lib/review/wording';
import { useDrop } from '../files/use-drop';
import type { OpenReview, ReviewSession } from '../stores/review-session';
import { openReview, showProblem } from '../stores/review-store';
import { Button } from '../ui/Button';
import { FilesButton } from '../ui/FilesButton';
import { saveFile } from '../ui/save-file';
import { Desk } from './Desk';
import { DownloadComments } from './DownloadComments';
import { LinkCheck } from './LinkCheck';
import { NameList } from './NameList';
import { NewVersion } from './NewVersion';
import { SourceFiles } from './SourceFiles';
import { useAttach } from './use-attach';
import { DRAFT_ENDINGS } from './use-draft-file';

async function exportPage(session: ReviewSession): Promise<void> {
  const { saved, draft, entries, earlier } = await session.settle();
  const { reviewHtml } = await import('./review-html');
  const html = reviewHtml(saved.title, saved.models.join(', '), draft, entries, earlier);
  saveFile(new Blob([html], { type: 'text/html' }), 'review', 'html');
}

export function OpenedReview({ open }: { open: OpenReview }): ReactNode {
  const { session, draft, entries, files } = open;
  const attach = useAttach(session);
  const [offered, setOffered] = useState<File>();
  // Several files can only be sources.
  const offer = (files: File[]): void => (files.length > 1 ? attach.add(files) : setOffered(files[0]));
  useDrop(offer);
  return (
    <>
      <div className="flex flex-wrap items-center gap-1">
        <h2 className="me-auto text-md font-semibold">
          <span role="status">{reviewSummary(entries, draft)}</span>
        </h2>
        <DownloadComments session={session} />
        <Button icon={Download} onClick={() => exportPage(session).catch(showProblem)}>
          {t('Export as a page')}
        </Button>
        <FilesButton icon={FileUp} accept={DRAFT_ENDINGS} onFiles={offer}>
          {t('New version')}
        </FilesButton>
        <Button icon={ArrowLeft} onClick={() => openReview('')}>
          {t('Other drafts')}
        </Button>
      </div>
      <NewVersion
        open={open}
        offered={offered}
        onSource={attach.add}
        onAnswered={() => setOffered(undefined)}
      />
      <div className="panel space-y-2 p-3">
        <SourceFiles open={open} attach={attach} />
        <LinkCheck open={open} />
        <NameList entries={entries} files={files} />
      </div>
      <Desk open={open} onSource={attach.add} />
    </>
  );
}
