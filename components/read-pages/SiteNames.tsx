import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';

/** The sites that a prompt will ask for, and what allowing them means. */
export function SiteNames({ origins }: { origins: string[] }): ReactNode {
  return (
    <>
      <p>{t('To read the pages of these sites, Caveat needs your permission.')}</p>
      <ul
        aria-label={t('Sites')}
        className="space-y-1 rounded-md border border-line bg-surface p-3 font-mono text-sm wrap-anywhere"
      >
        {origins.map((origin) => (
          <li key={origin}>{origin}</li>
        ))}
      </ul>
      <p className="text-sm text-muted">
        {t(
          'Each site sees your IP address, and gets no cookies. Later checks may read it too, until you withdraw the permission in the browser’s extension settings.',
        )}
      </p>
    </>
  );
}
