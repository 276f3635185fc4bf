import { renderToStaticMarkup } from 'react-dom/server.edge';
import { ReportView } from '@/components/report/ReportView';
import type { Section } from '@/lib/research/report/section';

const PAGE_CSS =
  ':root{color-scheme:light dark;background:Canvas}body{max-width:840px;margin:32px auto;padding:0 16px;font-family:system-ui,sans-serif}';

/** One file that loads nothing. */
export function reportHtml(title: string, sections: Section[]): string {
  const page = (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style>{PAGE_CSS}</style>
      </head>
      <body>
        <main>
          <h1>Evaluation report</h1>
          <h2>{title}</h2>
          <ReportView sections={sections} />
        </main>
      </body>
    </html>
  );
  return `<!doctype html>${renderToStaticMarkup(page)}`;
}
