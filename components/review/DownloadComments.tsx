import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isBlank } from '@/lib/documents/drafts/draft';
import { draftOfStored, markdownOf } from '@/lib/documents/drafts/markdown';
import { readDraft } from '@/lib/documents/drafts/read-draft';
import { t } from '@/lib/locale/translate';
import { claimsOf } from '@/lib/review/claims';
import { loadOriginal } from '@/lib/storage/review-versions';
import type { ReviewSession } from '../stores/review-session';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { saveFile } from '../ui/save-file';
import { useAction } from '../ui/use-action';

const DOCX = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';

/** Findings are stored by sentence, so the user's own file gets those of its own wording. */
async function download(session: ReviewSession, original?: Uint8Array): Promise<void> {
  const draft = original
    ? await readDraft(original, 'draft.docx')
    : session.latest.filter((block) => !isBlank(block));
  const entries = session.entriesOf(await claimsOf(draft));
  const { withComments } = await import('@/lib/review/with-comments');
  saveFile(new Blob([await withComments({ draft, entries, original })], { type: DOCX }), 'review', 'docx');
}

export function DownloadComments({ session }: { session: ReviewSession }): ReactNode {
  const { run, problem, busy } = useAction();
  // The user's own file, while they choose between it and their edits.
  const [unedited, setUnedited] = useState<Uint8Array>();
  async function start(): Promise<void> {
    const { saved, draft } = await session.settle();
    const original = await loadOriginal(saved.id);
    if (original && markdownOf(draftOfStored(original.text)) !== markdownOf(draft))
      setUnedited(original.docx);
    else await download(session, original?.docx);
  }
  return (
    <>
      <Button look="outline" icon={Download} busy={busy} onClick={() => run(start)}>
        {t('Download with comments')}
      </Button>
      {unedited && (
        <fieldset
          aria-labelledby="which-file"
          className="panel order-last flex min-w-0 basis-full flex-wrap items-center gap-2 border-accent p-3"
          onKeyDown={({ key }) => key === 'Escape' && setUnedited(undefined)}
        >
          <p id="which-file" className="basis-full">
            {t(
              'Your Word file lacks the edits that you made here. It keeps its formatting, and gets the comments on its own sentences. A new file has your edits, in plain formatting.',
            )}
          </p>
          <Button autoFocus look="outline" busy={busy} onClick={() => run(() => download(session, unedited))}>
            {t('My own file, without the edits')}
          </Button>
          <Button look="outline" busy={busy} onClick={() => run(() => download(session))}>
            {t('A new file, with the edits')}
          </Button>
          <Button onClick={() => setUnedited(undefined)}>{t('Close')}</Button>
        </fieldset>
      )}
      {problem && (
        <div className="order-last basis-full">
          <Problem text={problem} />
        </div>
      )}
    </>
  );
}
