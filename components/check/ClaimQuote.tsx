import { type ReactNode, useState } from 'react';
import { t } from '@/lib/locale/translate';

const SHORT = 260;

/** `children` is the claim with its marks, if it has any. */
export function ClaimQuote({ claim, children }: { claim: string; children?: ReactNode }): ReactNode {
  const [whole, setWhole] = useState(false);
  const long = claim.length > SHORT;
  return (
    <div>
      <blockquote
        dir="auto"
        className={`border-s-2 border-edge ps-3 font-serif text-md wrap-anywhere ${long && !whole ? 'line-clamp-4' : ''}`}
      >
        {children || claim}
      </blockquote>
      {long && (
        <button type="button" className="link ms-3.5 min-h-6 text-sm" onClick={() => setWhole(!whole)}>
          {whole ? t('Show less') : t('Show all')}
        </button>
      )}
    </div>
  );
}
