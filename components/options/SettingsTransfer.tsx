import { Download, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '@/lib/locale/translate';
import {
  changesIn,
  importing,
  readSettingsFile,
  type SharedSettings,
  settingsFile,
} from '@/lib/sharing/settings-file';
import type { Settings } from '@/lib/storage/settings';
import { changeSettings } from '../stores/settings-store';
import { Button } from '../ui/Button';
import { Checkbox } from '../ui/Checkbox';
import { FileButton } from '../ui/FileButton';
import { Fold } from '../ui/Fold';
import { Problem } from '../ui/Problem';
import { saveFile } from '../ui/save-file';
import { useAction } from '../ui/use-action';
import { describeChange } from './setting-names';

type Name = keyof SharedSettings;

export function SettingsTransfer({ settings }: { settings: Settings }): ReactNode {
  const [file, setFile] = useState<Partial<SharedSettings> | null>(null);
  const [declined, setDeclined] = useState<Name[]>([]);
  const [imported, setImported] = useState<Partial<SharedSettings> | null>(null);
  const { run, problem } = useAction();
  const changes = changesIn(file ?? {}, settings);
  const names = Object.keys(changes) as Name[];
  const wordings = Object.values(changes.prompts ?? {});

  async function load(read: () => Promise<Uint8Array>): Promise<void> {
    setImported(null);
    setFile(null);
    setDeclined([]);
    setFile(readSettingsFile(await read()));
  }
  async function apply(): Promise<void> {
    const chosen = Object.fromEntries(
      Object.entries(file ?? {}).filter(([name]) => !declined.includes(name as Name)),
    );
    await changeSettings((stored) => importing(chosen, stored));
    setImported(chosen);
    setFile(null);
  }
  const stillHolds = imported && Object.keys(changesIn(imported, settings)).length === 0;
  return (
    <>
      <p className="text-muted">{t('The file holds no keys, so it can be shared with a colleague.')}</p>
      <div className="flex flex-wrap gap-2">
        <Button
          look="outline"
          icon={Download}
          onClick={() => saveFile(settingsFile(settings), 'settings', 'json')}
        >
          {t('Export settings')}
        </Button>
        <FileButton look="outline" icon={Upload} accept=".json" onFile={(read) => run(() => load(read))}>
          {t('Import settings')}
        </FileButton>
      </div>
      {names.length > 0 && (
        <fieldset className="min-w-0 space-y-2 rounded-md bg-sunken p-3 wrap-anywhere">
          <legend className="float-start w-full pb-2 font-medium">
            {t('The file would change these settings')}
          </legend>
          {names.map((name) => {
            const { label, lines } = describeChange(name, settings, { ...settings, ...changes });
            const choose = (checked: boolean): void =>
              setDeclined(checked ? declined.filter((other) => other !== name) : [...declined, name]);
            return (
              <div key={name} className="clear-both">
                <Checkbox
                  label={label}
                  hint={lines.map((line) => (
                    <span key={line} className="block">
                      {line}
                    </span>
                  ))}
                  checked={!declined.includes(name)}
                  onChange={choose}
                />
                {name === 'prompts' && wordings.length > 0 && (
                  <div className="ps-6">
                    <Fold title={t('Read the file’s wording')}>
                      <pre className="font-mono text-xs whitespace-pre-wrap">{wordings.join('\n\n')}</pre>
                    </Fold>
                  </div>
                )}
              </div>
            );
          })}
          <div className="flex gap-2">
            <Button look="primary" onClick={() => run(apply)}>
              {t('Make these changes')}
            </Button>
            <Button onClick={() => setFile(null)}>{t('Cancel')}</Button>
          </div>
        </fieldset>
      )}
      <p role="status" className="font-medium empty:hidden">
        {file && names.length === 0 && t('The file would change nothing.')}
        {stillHolds && t('Imported. Look over the connection above, and add its key if it needs one.')}
      </p>
      <Problem text={problem} />
    </>
  );
}
