import type { PageContext } from '@/lib/check/page-context';
import { squeeze } from './dom';

type Linked = Record<string, unknown>;

const YEAR = 365 * 24 * 60 * 60 * 1000;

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
  const articles = entries.filter((entry) => /Article|Posting|Report/.test(String(entry?.['@type'])));
  // A list of different articles describes none of them as the page's own.
  return new Set(articles.map((entry) => entry.headline).filter(Boolean)).size > 1 ? {} : (articles[0] ?? {});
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

/** The day as the page states it, with no shift of time zone. Nothing without a year, as in "2h". */
export function dayOf(text: string | null | undefined): string {
  const day = /\d{4}[-/]\d\d[-/]\d\d/.exec(text ?? '')?.[0].replaceAll('/', '-');
  return day ?? (/(?<!\d)[12]\d{3}(?!\d)/.test(text ?? '') ? squeeze(text) : '');
}

/** What the page says of itself, in JSON-LD, Open Graph or plain markup. */
export function pageMetadata(page: Document): PageContext & { authors: string[]; rewritten: boolean } {
  const linked = linkedData(page);
  const linkedAuthors = [linked.author].flat().map(nameOf).filter(Boolean);
  const authors = linkedAuthors.length > 0 ? linkedAuthors : [meta(page, 'author', 'article:author')];
  const dateTags = [
    'article:published_time',
    'datePublished',
    'date',
    'dc.date',
    'dcterms.created',
    'pubdate',
    'OriginalPublicationDate',
  ];
  const published = dayOf(nameOf(linked.datePublished) || meta(page, ...dateTags));
  const modified = dayOf(nameOf(linked.dateModified) || meta(page, 'article:modified_time', 'dateModified'));
  // The words of a page that is edited for years, such as a wiki's, may date from any of them.
  const rewritten = Date.parse(modified) - Date.parse(published) > YEAR;
  return {
    title:
      nameOf(linked.headline && !linked.name ? linked.headline : null) ||
      meta(page, 'og:title') ||
      nameOf(linked.name) ||
      page.title,
    published: rewritten ? '' : published,
    rewritten,
    site: meta(page, 'og:site_name') || nameOf(linked.publisher) || page.location.hostname,
    language: page.documentElement.lang || meta(page, 'og:locale'),
    authors: authors.map(squeeze).filter((author) => author && !/^https?:/.test(author)),
  };
}
