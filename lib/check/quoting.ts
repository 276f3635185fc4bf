/** Keeps quoted text from closing the tags that mark it as data. */
export function quoted(text: string): string {
  return text.replace(/<(\s{0,9}\/?\s{0,9}(?:statement|context|passages|sentences)\s{0,9})>/gi, '‹$1›');
}
