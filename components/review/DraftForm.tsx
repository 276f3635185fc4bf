import { FileUp } from 'lucide-react';
import { type ClipboardEvent, type ReactNode, useState } from 'react';
import { draftOfMarkup } from '@/lib/documents/drafts/citations';
import { assertDraftLength, type Draft } from '@/lib/documents/drafts/draft';
import { draftOfText } from '@/lib/documents/drafts/read-draft';
import { parseHtml } from '@/lib/documents/html/tree';
import { t } from '@/lib/locale/translate';
import { saveDraft } from '@/lib/storage/saved-reviews';
import { useDrop } from '../files/use-drop';
import { openReview } from '../stores/review-store';
import { Button } from '../ui/Button';
import { Field } from '../ui/Field';
import { FileButton } from '../ui/FileButton';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { bytesOf, DRAFT_ENDINGS, useDraftFile } from './use-draft-file';

const begin = async (draft: Draft, docx?: Uint8Array): Promise<void> =>
  openReview(await saveDraft(draft, { fromLoopback: true, docx }));

/** Takes a new draft. */
export function DraftForm(): ReactNode {
  const [text, setText] = useState('');
  const { run, problem, busy } = useAction();
  const file = useDraftFile(begin);
  useDrop(([dropped, ...more]) =>
    run(() => {
      if (more.length > 0) throw new Error(t('Drop the draft alone first, and then its sources.'));
      if (dropped) file.open(() => bytesOf(dropped), dropped.name);
    }),
  );

  /** Text that was copied from an editor or a page has its links, and what is struck out, only in the HTML. */
  function paste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const html = event.clipboardData.getData('text/html');
    if (!/<a\s[^>]*href|mso-|docs-internal-guid/i.test(html)) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget;
    const typed = (part: string): Draft => (part.trim() ? draftOfText(part) : []);
    run(() => {
      const pasted = draftOfMarkup(parseHtml(html));
      const draft = [...typed(text.slice(0, selectionStart)), ...pasted, ...typed(text.slice(selectionEnd))];
      assertDraftLength(draft);
      return begin(draft);
    });
  }
  return (
    <form
      className="panel space-y-3 p-4"
      onSubmit={(event) => {
        event.preventDefault();
        run(() => begin(draftOfText(text)));
      }}
    >
      <Field
        label={t('The draft')}
        hint={t(
          'Paste it with its links, or drop a file here: DOCX, PDF, HTML, Markdown, plain text or captions. Nothing is sent yet.',
        )}
      >
        {(control) => (
          <textarea
            {...control}
            dir="auto"
            className="field h-72 font-serif"
            value={text}
            onChange={({ target }) => setText(target.value)}
            onPaste={paste}
          />
        )}
      </Field>
      <Problem text={problem} />
      {file.question}
      <div className="flex flex-wrap gap-2">
        <Button look="primary" type="submit" busy={busy}>
          {t('Read the draft')}
        </Button>
        <FileButton look="outline" icon={FileUp} accept={DRAFT_ENDINGS} onFile={file.open}>
          {t('Choose a file')}
        </FileButton>
      </div>
    </form>
  );
}
