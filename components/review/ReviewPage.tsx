import { ArrowLeft, Download, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '@/lib/locale/translate';
import { reviewSummary } from '@/lib/review/wording';
import { deleteReview, editDraft, type SavedReview, saveDraft } from '@/lib/storage/saved-reviews';
import { deleteEarlierNote, type OpenReview, openReview, useReview } from '../stores/review-store';
import { Button } from '../ui/Button';
import { Confirm } from '../ui/Confirm';
import { Logo } from '../ui/Logo';
import { Problem } from '../ui/Problem';
import { saveFile } from '../ui/save-file';
import { DraftForm } from './DraftForm';
import { FindingControls } from './FindingControls';
import { LinkCheck } from './LinkCheck';
import { ReviewView } from './ReviewView';
import './review.css';

function Opened({ open }: { open: OpenReview }): ReactNode {
  const { saved, draft, entries, earlier } = open;
  const [editing, setEditing] = useState(false);
  async function exportPage(): Promise<void> {
    const html = (await import('./review-html')).reviewHtml(
      saved.title,
      saved.models.join(', '),
      draft,
      entries,
      earlier,
    );
    saveFile(new Blob([html], { type: 'text/html' }), 'review', 'html');
  }
  if (editing)
    return (
      <DraftForm
        initial={saved.text}
        onCancel={() => setEditing(false)}
        onDraft={(edited) =>
          editDraft(saved, edited)
            .then(() => openReview(saved.id))
            .then(() => setEditing(false))
        }
      />
    );
  return (
    <>
      <div className="flex flex-wrap items-center gap-1">
        <h2 className="me-auto text-md font-semibold">
          <span role="status">{reviewSummary(entries, draft)}</span>
        </h2>
        <Button icon={Pencil} onClick={() => setEditing(true)}>
          {t('Edit the draft')}
        </Button>
        <Button icon={Download} onClick={exportPage}>
          {t('Export as a page')}
        </Button>
        <Button icon={ArrowLeft} onClick={() => openReview('')}>
          {t('Other drafts')}
        </Button>
      </div>
      <LinkCheck open={open} />
      <ReviewView
        draft={draft}
        entries={entries}
        earlier={earlier}
        earlierFoot={({ key }) => (
          <Button icon={Trash2} className="-mx-2" onClick={() => deleteEarlierNote(saved, key)}>
            {t('Delete')}
          </Button>
        )}
        foot={(entry) => <FindingControls saved={saved} entry={entry} />}
      />
    </>
  );
}

function Earlier({ saved: { id, title } }: { saved: SavedReview }): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <li className="flex flex-wrap items-center justify-between gap-2 py-1.5">
      <a dir="auto" className="link min-w-0 flex-1 wrap-anywhere" href={`?id=${id}`}>
        {title}
      </a>
      {asking ? (
        <Confirm
          question={t('Delete this draft and its review?')}
          action={t('Delete')}
          onConfirm={() => deleteReview(id).then(() => openReview(''))}
          onDone={() => setAsking(false)}
        />
      ) : (
        <Button icon={Trash2} aria-label={t('Delete')} onClick={() => setAsking(true)} />
      )}
    </li>
  );
}

export function ReviewPage(): ReactNode {
  const [all, open, problem] = [
    useReview(({ all }) => all),
    useReview(({ open }) => open),
    useReview(({ problem }) => problem),
  ];
  return (
    <main className={`mx-auto space-y-3 px-4 py-4 ${open ? 'max-w-320' : 'max-w-210'}`}>
      <h1 className="flex items-center gap-2.5 font-serif text-lg font-semibold">
        <Logo size={28} />
        {t('Review a draft')}
      </h1>
      <Problem text={problem} />
      {open && <Opened key={open.saved.id} open={open} />}
      {!open && all && (
        <DraftForm onDraft={(draft) => saveDraft(draft, { fromLoopback: true }).then(openReview)} />
      )}
      {!open && all && all.length > 0 && (
        <section className="panel px-4 py-3">
          <h2 className="font-semibold">{t('Earlier drafts')}</h2>
          <ul className="divide-y divide-line">
            {all.map((saved) => (
              <Earlier key={saved.id} saved={saved} />
            ))}
          </ul>
        </section>
      )}
    </main>
  );
}
