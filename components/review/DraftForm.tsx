import { FileUp } from 'lucide-react';
import { type ClipboardEvent, type DragEvent, type ReactNode, useState } from 'react';
import { assertDocumentSize } from '@/lib/documents/decode';
import { draftOfMarkup } from '@/lib/documents/drafts/citations';
import type { Draft } from '@/lib/documents/drafts/draft';
import { markdownOf } from '@/lib/documents/drafts/markdown';
import { draftOfText, readDraft } from '@/lib/documents/drafts/read-draft';
import { parseHtml } from '@/lib/documents/html/tree';
import { t } from '@/lib/locale/translate';
import { useTextFile } from '../files/use-text-file';
import { Button } from '../ui/Button';
import { Field } from '../ui/Field';
import { FileButton } from '../ui/FileButton';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';

interface DraftFormProps {
  /** The Markdown of a draft that is being edited. */
  initial?: string;
  onDraft(draft: Draft): Promise<void>;
  onCancel?(): void;
}

export function DraftForm({ initial, onDraft, onCancel }: DraftFormProps): ReactNode {
  const [text, setText] = useState(initial ?? '');
  const [isMarkdown, setIsMarkdown] = useState(initial !== undefined);
  const { run, problem, busy } = useAction();
  const file = useTextFile(async (bytes, name, { encoding }) =>
    onDraft(await readDraft(bytes, name, { encoding })),
  );

  /** Text that was copied from an editor or a page has its links, and what is struck out, only in the HTML. */
  function paste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const html = event.clipboardData.getData('text/html');
    if (!/<a\s[^>]*href|mso-|docs-internal-guid/i.test(html)) return;
    event.preventDefault();
    const field = event.currentTarget;
    run(() => {
      field.setRangeText(
        markdownOf(draftOfMarkup(parseHtml(html))),
        field.selectionStart,
        field.selectionEnd,
        'end',
      );
      setText(field.value);
      setIsMarkdown(true);
    });
  }
  function drop(event: DragEvent): void {
    const [dropped] = event.dataTransfer.files;
    if (!dropped) return;
    event.preventDefault();
    file.open(async () => {
      assertDocumentSize(dropped.size);
      return new Uint8Array(await dropped.arrayBuffer());
    }, dropped.name);
  }
  return (
    <form
      className="panel space-y-3 p-4"
      onDragOver={(event) => event.dataTransfer.types.includes('Files') && event.preventDefault()}
      onDrop={drop}
      onSubmit={(event) => {
        event.preventDefault();
        run(() => onDraft(draftOfText(text, isMarkdown ? 'draft.md' : '')));
      }}
    >
      <Field
        label={t('The draft')}
        hint={
          initial === undefined
            ? t(
                'Paste it with its links, or drop a file here: DOCX, PDF, HTML, Markdown or plain text. Nothing is sent yet.',
              )
            : t('Edit it here, or drop a new version. Only the sentences that changed are checked again.')
        }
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
        <FileButton
          look="outline"
          icon={FileUp}
          accept=".docx,.pdf,.html,.htm,.md,.markdown,.txt"
          onFile={file.open}
        >
          {t('Choose a file')}
        </FileButton>
        {onCancel && <Button onClick={onCancel}>{t('Cancel')}</Button>}
      </div>
    </form>
  );
}
