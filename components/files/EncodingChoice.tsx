import { type ReactNode, useMemo } from 'react';
import { encodingPreviews } from '@/lib/documents/encodings';
import { t } from '@/lib/locale/translate';

export function EncodingChoice({
  bytes,
  onChoose,
}: {
  bytes: Uint8Array;
  onChoose: (encoding: string) => void;
}): ReactNode {
  const previews = useMemo(() => encodingPreviews(bytes, navigator.language), [bytes]);
  return (
    <fieldset className="min-w-0 space-y-1.5">
      <legend className="font-medium">
        {t('This file is not UTF-8. Choose the text that reads rightly.')}
      </legend>
      <div className="max-h-72 space-y-1.5 overflow-y-auto p-0.5">
        {previews.map(({ encoding, lines }) => (
          <button
            key={encoding}
            type="button"
            className="block w-full rounded-md border border-line bg-surface px-3 py-2 text-start hover:bg-sunken"
            onClick={() => onChoose(encoding)}
          >
            <span className="block text-xs text-muted">{encoding}</span>
            <span dir="auto" className="block whitespace-pre-line wrap-anywhere">
              {lines.join('\n')}
            </span>
          </button>
        ))}
      </div>
    </fieldset>
  );
}
