import { FileUp, Settings } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { browser } from 'wxt/browser';
import { assertFileSize, InputError } from '@/lib/documents/decode';
import { t } from '@/lib/locale/translate';
import { isWorkbook, readSheets } from '@/lib/spreadsheet/read-sheets';
import { useTextFile } from '../files/use-text-file';
import { useBatch } from '../stores/batch-store';
import { refreshSheets, showDraft, useSheets } from '../stores/sheets-store';
import { Button } from '../ui/Button';
import { FileButton } from '../ui/FileButton';
import { Logo } from '../ui/Logo';
import { Problem } from '../ui/Problem';
import { NewSheet } from './NewSheet';
import { SavedSheets } from './SavedSheets';
import { SheetRun } from './SheetRun';
import { useDroppedFiles } from './use-dropped-files';
import { useSetup } from './use-setup';

const ENDINGS = ['.csv', '.tsv', '.xlsx', '.xlsm', '.txt', '.jsonl'];

/** A drop passes by the checks that the file chooser makes. */
async function readDropped([file, ...others]: File[]): Promise<Uint8Array> {
  if (useBatch.getState().running) throw new InputError(t('Stop the check before you open another file.'));
  if (!file || others.length > 0) throw new InputError(t('Drop one file at a time.'));
  const name = file.name.toLowerCase();
  // The reader of workbooks says how to convert the kinds that it cannot read.
  if (!ENDINGS.some((ending) => name.endsWith(ending)) && !isWorkbook(new Uint8Array(), name))
    throw new InputError(t('{name} is not a CSV, TSV or XLSX file.', { name: file.name }));
  assertFileSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

export function Spreadsheet(): ReactNode {
  const { draft, open, problem } = useSheets();
  const { running } = useBatch();
  const { setup, unavailable } = useSetup();
  const file = useTextFile(async (bytes, name, { encoding }) =>
    showDraft(name, await readSheets(bytes, name, encoding)),
  );
  const isDragging = useDroppedFiles((files) => file.open(() => readDropped(files), files[0]?.name ?? ''));
  useEffect(() => void refreshSheets(), []);
  return (
    <main className="mx-auto max-w-250 space-y-4 px-4 py-6">
      <header className="flex flex-wrap items-center gap-3">
        <Logo size={32} />
        <h1 className="flex-1 font-serif text-xl font-semibold">{t('Check a spreadsheet')}</h1>
        <Button icon={Settings} onClick={() => browser.runtime.openOptionsPage()}>
          {t('Settings')}
        </Button>
      </header>
      <div
        className={`flex flex-wrap items-center gap-3 rounded-md border-2 border-dashed p-3 ${isDragging && !running ? 'border-accent bg-sunken' : 'border-line'}`}
      >
        <FileButton
          look={draft || open ? 'outline' : 'primary'}
          icon={FileUp}
          accept={ENDINGS.join()}
          disabled={running !== null}
          onFile={file.open}
        >
          {t('Choose a file')}
        </FileButton>
        <p className="min-w-60 flex-1 text-muted">
          {t('Or drop one on this page.')}{' '}
          {t(
            'CSV, TSV or XLSX, with a claim in each row. You get your own columns back, followed by the verdicts.',
          )}
        </p>
      </div>
      {file.question}
      <Problem text={unavailable} />
      <Problem text={problem} />
      {draft && <NewSheet key={draft.id} {...draft} setup={setup} />}
      {open && <SheetRun key={open.saved.id} open={open} setup={setup} />}
      <SavedSheets />
    </main>
  );
}
