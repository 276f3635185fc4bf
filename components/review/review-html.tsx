import { renderToStaticMarkup } from 'react-dom/server.edge';
import type { Draft } from '@/lib/documents/drafts/draft';
import { today } from '@/lib/locale/today';
import { language, t } from '@/lib/locale/translate';
import type { EarlierNote, Entry } from '@/lib/review/standing';
import { reviewSummary } from '@/lib/review/wording';
import { ReviewView } from './ReviewView';
import css from './review.css?inline';

const PAGE_CSS =
  ':root{color-scheme:light dark;background:Canvas}body{max-width:1200px;margin:20px auto;padding:0 16px;font:15px/1.5 system-ui,sans-serif}h1{font-size:22px;margin:0}h2{font-size:17px;margin:4px 0}';

/** One file that loads nothing and runs nothing. */
export function reviewHtml(
  title: string,
  model: string,
  draft: Draft,
  entries: Entry[],
  earlier: EarlierNote[] = [],
): string {
  const page = (
    <html lang={language()}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta httpEquiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>{title}</title>
        <style>{PAGE_CSS + css}</style>
      </head>
      <body>
        <main>
          <h1 dir="auto">{title}</h1>
          <h2>{reviewSummary(entries, draft)}</h2>
          <p>
            {t('Reviewed by Caveat with {model} on {date}. A model can be wrong, so read each quote.', {
              model,
              date: today(),
            })}
          </p>
          <ReviewView draft={draft} entries={entries} earlier={earlier} />
        </main>
      </body>
    </html>
  );
  return `<!doctype html>${renderToStaticMarkup(page)}`;
}
