import { FileUp, Settings } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { browser } from 'wxt/browser';
import { t } from '@/lib/locale/translate';
import { readSheets } from '@/lib/spreadsheet/read-sheets';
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
import { useSetup } from './use-setup';

export function Spreadsheet(): ReactNode {
  const { draft, open, problem } = useSheets();
  const { running } = useBatch();
  const { setup, unavailable } = useSetup();
  const file = useTextFile(async (bytes, name, { encoding }) =>
    showDraft(name, await readSheets(bytes, name, encoding)),
  );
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
      <div className="flex flex-wrap items-center gap-3">
        <FileButton
          look={draft || open ? 'outline' : 'primary'}
          icon={FileUp}
          accept=".csv,.tsv,.xlsx,.xlsm,.txt,.jsonl"
          disabled={running !== null}
          onFile={file.open}
        >
          {t('Choose a file')}
        </FileButton>
        <p className="min-w-60 flex-1 text-muted">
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
