import { type ReactNode, useMemo, useState } from 'react';
import type { OwnFile } from '@/lib/documents/own-file';
import { t } from '@/lib/locale/translate';
import { siteOf } from '@/lib/review/linked-pages';
import { type ListedName, namesOf, withSpellings } from '@/lib/review/names';
import type { Entry } from '@/lib/review/standing';
import { spellingText } from '@/lib/review/wording';

interface NameListProps {
  entries: Entry[];
  files: OwnFile[];
}

function Name({ name, inDraft, inSources, quotations }: ListedName): ReactNode {
  return (
    <li className="space-y-0.5 py-2">
      <p dir="auto" className="font-semibold">
        {name}
      </p>
      <p>
        {t('In the draft:')}{' '}
        {inDraft.map((one, at) => (
          <span key={one.spelling}>
            {at > 0 && ', '}
            <bdi className={one.misspelt ? 'font-semibold text-false' : undefined}>{spellingText(one)}</bdi>
          </span>
        ))}
      </p>
      {inSources.length === 0 && <p className="text-muted">{t('No source that was read has this name.')}</p>}
      {inSources.map(({ spelling, urls }) => (
        <p key={spelling}>
          {t('In the sources:')} <bdi>{spelling}</bdi>{' '}
          <span className="text-muted">
            ({[...new Set(urls.map((url) => siteOf(url) ?? url))].join(', ')})
          </span>
        </p>
      ))}
      {quotations.map((quotation) => (
        <blockquote key={quotation} dir="auto" className="border-s-2 border-line ps-2">
          {quotation}
        </blockquote>
      ))}
    </li>
  );
}

function Names({ entries, files }: NameListProps): ReactNode {
  const names = useMemo(() => namesOf(withSpellings(entries, files)), [entries, files]);
  if (names.length === 0) return <p className="py-2 text-muted">{t('The draft names no person or body.')}</p>;
  return (
    <ul className="divide-y divide-line">
      {names.map((one) => (
        <Name key={one.name} {...one} />
      ))}
    </ul>
  );
}

/** Each person and body of a draft. The list is made only while it is unfolded. */
export function NameList(props: NameListProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="text-sm wrap-anywhere" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="cursor-pointer py-1 font-semibold">{t('Names and quotations')}</summary>
      {isOpen && <Names {...props} />}
    </details>
  );
}
