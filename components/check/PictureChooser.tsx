import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import type { PictureOnPage } from '@/lib/messaging/card';

export function PictureChooser({
  pictures,
  onChoose,
}: {
  pictures: PictureOnPage[];
  onChoose(index: number): void;
}): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5">{t('Which picture is meant? Only the one you choose is sent.')}</legend>
      <div className="flex flex-wrap gap-1.5">
        {pictures.map(({ isVideo, description, thumbnail }, at) => {
          const kind = isVideo
            ? t('Video {number}', { number: at + 1 })
            : t('Picture {number}', { number: at + 1 });
          const name = [kind, description].filter(Boolean).join(': ');
          return (
            <button
              key={name}
              type="button"
              title={name}
              className="overflow-hidden rounded-md border border-edge bg-surface hover:border-accent"
              onClick={() => onChoose(at)}
            >
              <img
                src={thumbnail || undefined}
                alt={name}
                referrerPolicy="no-referrer"
                className="h-16.5 w-22 object-contain"
              />
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}
