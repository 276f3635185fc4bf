import type { Assessment } from '@/lib/check/schema';
import { jsonField } from './json';
import { plain } from './text';
import { unwrap } from './unwrap';

/** The paper's Definition 3, with what the claim lacks. */
export interface Diagnosis extends Pick<Assessment, 'missing' | 'question'> {
  possibility: NonNullable<Assessment['possibility']>;
}

const LONGEST_QUESTION = 90;

const GAP_WORDS: [Diagnosis['missing'][number], RegExp][] = [
  ['speaker', /\bspeaker\b/],
  ['subject', /\bsubject\b/],
  ['place', /\b(?:place|location|country)\b/],
  ['date', /\b(?:date|time)\b/],
  ['media', /\b(?:media|image|photo|video)\b/],
  ['claim', /^\W*(?:an?y? |no )?(?:claim|opinion|heading|question)\W*$/],
];

function labelled(text: string, names: string): string | undefined {
  return new RegExp(String.raw`\b(?:${names})"? ?: ?"?([^\n]*)`, 'i')
    .exec(text)?.[1]
    ?.replace(/"(?:,.*| ?)$/, '')
    .trim();
}

/** Null unless the reply names exactly one kind. */
export function parseDiagnosis(reply: string): Diagnosis | null {
  const text = plain(unwrap(reply)).trim();
  const field = (names: string): string | undefined => {
    const value = jsonField(reply, names.split('|')[0] as string);
    return typeof value === 'string' ? value.trim() : labelled(text, names);
  };
  const kind = (field('kind|category|possibility') ?? text.split('\n')[0] ?? '').toLowerCase();
  const possibility = /^\W*(possible|hard|impossible)\W*(?:$|missing\b)/.exec(
    kind,
  )?.[1] as Diagnosis['possibility'];
  if (!possibility) return null;
  if (possibility === 'possible') return { possibility, missing: [], question: null };

  const lacks = field('missing|lacks')?.toLowerCase() ?? '';
  const missing = GAP_WORDS.filter(([, words]) => words.test(lacks)).map(([gap]) => gap);
  const question = field('question') ?? '';
  const usable = question.length <= LONGEST_QUESTION && /[?？؟]$/.test(question);
  // A model that repeats the whole list has named nothing.
  return { possibility, missing: missing.length > 3 ? [] : missing, question: usable ? question : null };
}
