import { Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { plural, t } from '@/lib/locale/translate';
import { changeSettings } from '../stores/settings-store';
import { Button } from '../ui/Button';
import { FileButton } from '../ui/FileButton';
import { importFile } from './import-file';

/** `report` runs the work, and shows what it resolves with. */
export function ImportHistory({ report }: { report: (work: () => Promise<string>) => void }): ReactNode {
  const [held, setHeld] = useState<{ file: Blob; expiring: number } | null>(null);
  async function load(file: Blob, onlyRecent = false): Promise<string> {
    setHeld(null);
    const result = await importFile(file, onlyRecent);
    if ('added' in result) return t('Checks added: {added}. Already here: {known}.', { ...result });
    setHeld({ file, ...result });
    return '';
  }
  return (
    <>
      <FileButton
        look="small"
        icon={Upload}
        accept=".json"
        onFile={(read) => report(async () => load(new Blob([(await read()) as BlobPart])))}
      >
        {t('Import a JSON export')}
      </FileButton>
      {held && (
        <div role="alert" className="flex w-full flex-wrap items-center gap-2 rounded-md bg-sunken p-3">
          <p className="w-full">
            {plural(
              held.expiring,
              '{count} of these checks is older than the period for which you keep checks, and would be deleted.',
              '{count} of these checks are older than the period for which you keep checks, and would be deleted.',
            )}
          </p>
          <Button
            look="small"
            onClick={() => report(() => changeSettings({ keepDays: 0 }).then(() => load(held.file)))}
          >
            {t('Import all, and keep checks until I delete them')}
          </Button>
          <Button look="small" onClick={() => report(() => load(held.file, true))}>
            {t('Import only the newer ones')}
          </Button>
          <Button onClick={() => setHeld(null)}>{t('Cancel')}</Button>
        </div>
      )}
    </>
  );
}
