import { plainWebUrl } from './links';

const RESOLVER = /^(?:dx\.|www\.)?doi\.org$/;
const MOST_READINGS = 3;

export const doiLink = (doi: string): string =>
  `https://doi.org/${doi.replace(/[%#?<>"\s]/g, (sign) => encodeURIComponent(sign))}`;

export interface AddressedDoi {
  /** In small letters. A publisher's address does not show where the DOI ends, so it has several, the longest first. */
  readings: string[];
  isExact: boolean;
}

const decoded = (text: string): string =>
  new URLSearchParams(`text=${text.replace(/[&+]/g, encodeURIComponent)}`).get('text') ?? '';

/** The DOI of a doi.org link, or of a publisher's address that holds one. */
export function doiIn(address: string): AddressedDoi | null {
  const url = plainWebUrl(address);
  if (!url) return null;
  const doi = [decoded(url.pathname), ...url.searchParams.values()]
    .map((part) => /(?:^|[/:])(10\.\d{4,9}\/[^\s/]\S*)/.exec(part)?.[1])
    .find(Boolean)
    ?.toLowerCase()
    .replace(/[/.,;]+$/, '');
  if (!doi) return null;
  if (RESOLVER.test(url.hostname)) return { readings: [doi], isExact: true };
  // What follows may be a view, a file's ending or a preprint's version.
  const bare = doi.replace(/(?:[./](?:full(?:text)?|abstract|short|e?pdf|html|meta)(?:-text)?)+$/, '');
  const parts = bare.split('/');
  const shorter = parts.slice(2).map((_, at) => parts.slice(0, -at - 1).join('/'));
  const readings = new Set([bare, bare.replace(/(?<=\d)v\d+$/, ''), ...shorter]);
  return { readings: [...readings].slice(0, MOST_READINGS), isExact: false };
}
