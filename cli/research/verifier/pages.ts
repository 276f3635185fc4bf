import { cover } from '@/lib/support/cover';
import { sentencesOf } from '@/lib/text/sentences';
import { termMaker, wordsIn } from '@/lib/text/words';
import type { Page } from './row';

export function pageOf(text: string, title = ''): Page {
  const lines = text.split('\n').filter((line) => !line.startsWith('=='));
  // Some news articles have a space before a caption's full stop.
  const sentences = lines.flatMap((line) => sentencesOf(line.replace(/ \.(?= |$)/g, '.')));
  return { title, sentences: sentences.map(({ text }) => text.trim()) };
}

/** WiCE gives a page as lines, of which the first may hold its title. The indices stay as they are. */
export function citedPage(lines: string[]): Page {
  const title = /^\(meta data\) TITLE: (.*)/.exec(lines[0] ?? '')?.[1] ?? '';
  return { title, sentences: lines.map((line) => line.replace(/^\(meta data\) (?:TITLE:.*)?/, '')) };
}

/** The part of a page that is read for a claim. */
export function covered(claim: string, { title, sentences }: Page, seed: number[] = []): Page {
  return { title, sentences: cover(claim, 'en', sentences, seed).flatMap((at) => sentences[at] || []) };
}

/** The share of a claim's words that a text has. */
export function overlap(claim: string, text: string): number {
  const termOf = termMaker('en');
  const present = new Set(wordsIn(text).map(termOf));
  const wanted = wordsIn(claim).flatMap((word) => termOf(word) ?? []);
  return wanted.filter((term) => present.has(term)).length / Math.max(1, wanted.length);
}
