import { getDomain } from 'tldts';

/** The registrable domain: "news.example.co.uk" is "example.co.uk", and two blogs on one host differ. */
export function domainOf(url: string): string {
  return getDomain(url, { allowPrivateDomains: true }) ?? new URL(url).hostname;
}

function pageKey(address: string): string {
  const url = new URL(address);
  const query = [...url.searchParams].filter(([name]) => !/^(?:utm_|fbclid$|gclid$|ref$)/.test(name)).sort();
  return JSON.stringify([
    url.hostname.replace(/^(?:www|amp)\.|\bm\./, ''),
    url.port,
    url.pathname.replace(/(?:\/amp)?\/*$/, ''),
    query,
  ]);
}

export function isSamePage(a: string, b: string): boolean {
  return pageKey(a) === pageKey(b);
}

const FACT_CHECKERS = new Set(
  'politifact.com snopes.com factcheck.org fullfact.org leadstories.com checkyourfact.com truthorfiction.com climatefeedback.org healthfeedback.org sciencefeedback.co feedback.org africacheck.org correctiv.org maldita.es newtral.es boomlive.in altnews.in factly.in poynter.org misbar.com polygraph.info logicallyfacts.com mimikama.org'.split(
    ' ',
  ),
);

/** A fact-checking site or section, or an archived copy of one. */
export function isFactChecker(url: string): boolean {
  const archived = domainOf(url) === 'archive.org' && /\/(https?:\/\/.+)/.exec(url)?.[1];
  if (archived && URL.canParse(archived)) return isFactChecker(archived);
  return (
    FACT_CHECKERS.has(domainOf(url)) || /fact[-_]?check|factuel|faktencheck|faktenfinder|decodeurs/i.test(url)
  );
}
