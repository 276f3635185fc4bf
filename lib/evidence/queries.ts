import type { SearchQuery } from '@/lib/check/interfaces';
import { namesIn } from '@/lib/text/names';
import { keywordsOf, wordsIn } from '@/lib/text/words';

const MOST_KEYWORDS = 8;
const MOST_WORDS_OF_NAME = 6;

// In lower case, a keyword such as "NOT" is no operator.
const harmless = (word: string): string =>
  /^(?:AND|OR|NOT)$/.test(word) ? word.toLowerCase() : word.slice(0, 50);

/**
 * Queries for an engine that needs every word to match. A false claim's wrong word is often in no article, so one
 * query takes any of the keywords, and the others a name by itself.
 */
export function queriesFor({
  text,
  context,
  language,
}: Pick<SearchQuery, 'text' | 'context' | 'language'>): string[] {
  const query = (name: string): string => wordsIn(name).slice(0, MOST_WORDS_OF_NAME).map(harmless).join(' ');
  const keywords = keywordsOf(text, language).slice(0, MOST_KEYWORDS).map(harmless);
  const own = namesIn(text, language);
  const sure = own.filter((name) => name.sure);
  const fromContext = namesIn(context ?? '', language).filter((name) => name.sure);
  // A claim that names nothing is about something that its context names.
  const names = [...(sure.length > 0 ? [] : fromContext.slice(0, 1)), ...own, ...fromContext].slice(0, 2);
  return [...new Set([keywords.join(' OR '), ...names.map((name) => query(name.text))])].filter(Boolean);
}
