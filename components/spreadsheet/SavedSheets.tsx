import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { locale, t } from '@/lib/locale/translate';
import { useBatch } from '../stores/batch-store';
import { openSheet, removeSheet, useSheets } from '../stores/sheets-store';
import { Button } from '../ui/Button';
import { Confirm } from '../ui/Confirm';
import { Section } from '../ui/Section';
import { titleOf } from './title';

export function SavedSheets(): ReactNode {
  const { saved, open } = useSheets();
  const { running } = useBatch();
  const [deleting, setDeleting] = useState<string | null>(null);
  if (saved.length === 0 || running) return null;
  return (
    <Section title={t('Kept in this browser')}>
      <ul className="space-y-2">
        {saved.map((one) => (
          <li key={one.id} className="flex flex-wrap items-center gap-2">
            <span id={one.id} className="min-w-40 flex-1 wrap-anywhere">
              {titleOf(one)}{' '}
              <span className="ms-1 text-sm text-muted">
                {new Date(one.createdAt).toLocaleString(locale(), {
                  dateStyle: 'medium',
                  timeStyle: 'short',
                })}
              </span>
            </span>
            {deleting === one.id ? (
              <Confirm
                question={t('Delete its rows and results?')}
                action={t('Delete')}
                onConfirm={() => removeSheet(one)}
                onDone={() => setDeleting(null)}
              />
            ) : (
              <>
                {one.id !== open?.saved.id && (
                  <Button look="small" aria-describedby={one.id} onClick={() => openSheet(one)}>
                    {t('Open')}
                  </Button>
                )}
                <Button icon={Trash2} aria-describedby={one.id} onClick={() => setDeleting(one.id)}>
                  {t('Delete')}
                </Button>
              </>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
