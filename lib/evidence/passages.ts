import type { Document } from '@/lib/support/schema';
import { sentencesOf } from '@/lib/text/sentences';

/** Joined again, these give the text back. */
export function sentencesIn(text: string): string[] {
  const starts = sentencesOf(text).map(({ index }) => index);
  return [0, ...starts.slice(1)].map((start, at) => text.slice(start, starts[at + 1]));
}

/** Cuts at a space where there is one, and never inside a character. */
export function cutToLength(text: string, length: number): string[] {
  return text.length <= length
    ? [text]
    : (text.match(new RegExp(`.{1,${length}}(?: |$)|.{1,${length}}`, 'gu')) ?? []);
}

/** Equal for copies of one text. Two publishers may review one claim in the same words. */
function keyOf({ text, rating, url }: Document): string {
  return `${rating ? url : ''}${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()}`;
}

/** Keeps the first of each text, so that what several sites copy has one source. */
export function withoutCopies<Item extends Document>(items: Item[]): Item[] {
  const first = new Map<string, Item>();
  for (const item of items) {
    const key = keyOf(item);
    if (!first.has(key)) first.set(key, item);
  }
  return [...first.values()];
}

/** Also drops a text that is a part of an earlier one. It compares every pair, so give it few. */
export function withoutDuplicates<Item extends Document>(items: Item[], known: Document[] = []): Item[] {
  const keys = known.map(keyOf);
  return items.filter((item) => {
    const key = keyOf(item);
    // An introduction comes again at the start of its article, and a snippet inside its page.
    if (keys.some((seen) => seen === key || (key.length > 80 && seen.includes(key)))) return false;
    keys.push(key);
    return true;
  });
}
