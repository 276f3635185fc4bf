import type { PageContext } from '@/lib/check/resolve/page-context';
import { squeeze } from './dom';

type Linked = Record<string, unknown>;

/** The page's JSON-LD entry for its article or post. */
function linkedData(page: Document): Linked {
  const entries = [...page.querySelectorAll('script[type="application/ld+json"]')].flatMap(
    (script): Linked[] => {
      try {
        return [JSON.parse(script.textContent ?? '')]
          .flat()
          .flatMap((entry) => entry?.['@graph'] ?? entry ?? []);
      } catch {
        return [];
      }
    },
  );
  return entries.find((entry) => /Article|Posting|Report/.test(String(entry?.['@type']))) ?? {};
}

function nameOf(value: unknown): string {
  const [first] = [value].flat();
  const name = typeof first === 'object' ? (first as Linked | null)?.name : first;
  return typeof name === 'string' ? name : '';
}

function meta(page: Document, ...names: string[]): string {
  const contents = names.map((name) =>
    page
      .querySelector(`meta:is([property="${name}"], [name="${name}" i], [itemprop="${name}"])`)
      ?.getAttribute('content'),
  );
  return contents.find((content) => content?.trim()) ?? '';
}

/** The day as the page states it, with no shift of time zone. */
export function dayOf(text: string | null | undefined): string {
  return /\d{4}[-/]\d\d[-/]\d\d/.exec(text ?? '')?.[0].replaceAll('/', '-') ?? squeeze(text);
}

/** What the page says of itself, in JSON-LD, Open Graph or plain markup. */
export function pageMetadata(page: Document): PageContext & { author: string } {
  const linked = linkedData(page);
  const author = nameOf(linked.author) || meta(page, 'author', 'article:author');
  const dateTags = [
    'article:published_time',
    'datePublished',
    'date',
    'dc.date',
    'dcterms.created',
    'pubdate',
    'OriginalPublicationDate',
  ];
  return {
    title:
      nameOf(linked.headline && !linked.name ? linked.headline : null) ||
      meta(page, 'og:title') ||
      nameOf(linked.name) ||
      page.title,
    published: dayOf(nameOf(linked.datePublished) || meta(page, ...dateTags)),
    site: meta(page, 'og:site_name') || nameOf(linked.publisher) || page.location.hostname,
    language: page.documentElement.lang || meta(page, 'og:locale'),
    author: /^https?:/.test(author) ? '' : author,
  };
}
