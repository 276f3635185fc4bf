import type { Document, Passage } from './schema';

/** The passages as an on-device model reads them. A title says who "he" is, and is given once. */
export function readingText(passages: Document[]): string {
  return passages
    .map(({ title, text }, at) => (title && title !== passages[at - 1]?.title ? `${title}. ${text}` : text))
    .join(' ');
}

export const sourceOf = ({ url, title, document }: Passage): string => url ?? title ?? String(document ?? '');
