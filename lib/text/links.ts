import { CELL_BREAK } from './rows';

export function webUrl(url: string | undefined): string | null {
  return url && /^https?:\/\//i.test(url) && URL.canParse(url) ? url : null;
}

/** A link with a text fragment, which scrolls to the text and marks it. */
export function linkTo(url: string, text: string): string {
  // No fragment matches across a table's cells.
  const words = (text.split(CELL_BREAK)[0] as string).split(' ');
  const ends = words.length > 10 ? [words.slice(0, 4), words.slice(-4)] : [words];
  const encoded = ends.map((end) => encodeURIComponent(end.join(' ').toWellFormed()).replaceAll('-', '%2D'));
  const address = url.split(':~:')[0] as string;
  return `${address}${address.includes('#') ? '' : '#'}:~:text=${encoded.join(',')}`;
}

/** An http or https address with no user name or fragment, whose host cannot pass for a match pattern. */
export function plainWebUrl(address: string, base?: URL): URL | null {
  if (!URL.canParse(address, base)) return null;
  const url = new URL(address, base);
  url.hash = '';
  const isPlain = /^https?:$/.test(url.protocol) && /^(?:[\w.-]+|\[.+\])$/.test(url.hostname);
  return isPlain && !url.username && !url.password ? url : null;
}
