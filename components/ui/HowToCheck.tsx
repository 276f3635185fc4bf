import { type ReactNode, useEffect, useState } from 'react';
import { browser } from 'wxt/browser';
import { t } from '@/lib/locale/translate';

/** How to start a check, with the shortcut that the browser really assigned. */
export function HowToCheck(): ReactNode {
  const [keys, setKeys] = useState('');
  useEffect(() => {
    browser.commands
      .getAll()
      .then((all) => setKeys(all.find(({ name }) => name === 'check-selection')?.shortcut ?? ''));
  }, []);
  return (
    <>
      {t('Highlight a sentence on any page, right-click and choose Caveat.')}
      {keys && (
        <>
          {' '}
          {t('The shortcut:')}{' '}
          <kbd className="rounded-md border border-line bg-sunken px-1.5 font-sans text-sm text-ink">
            {keys}
          </kbd>
          .
        </>
      )}
    </>
  );
}
