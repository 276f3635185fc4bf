export type Language = 'en' | 'fr' | 'de' | 'es';

/** Drops accents and unifies quotes and spaces, so that `\b` works and patterns need one spelling. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/ß/g, 'ss')
    .replace(/[’‘]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Matches any of the given patterns as whole words. */
export function anyOf(patterns: string[], flags = 'i'): RegExp {
  return new RegExp(String.raw`\b(?:${patterns.join('|')})\b`, flags);
}

const COMMON_WORDS: Record<Language, string> = {
  en: 'the|of|and|to|is|are|was|were|that|this|for|with|has|have|shows?|says|from|by|it|at|will|not|we|they|he|she|you',
  fr: "les?|une?|des|du|et|est|sont|ont|dans|pour|sur|aux?|ce|cette|ces|qui|pas|ete|montre(?:nt)?|nous|ils?|elle|je|[ldjn](?=')|qu|la|de|que|en",
  de: 'der|die|das|und|ist|sind|ein|eine[mnrs]?|nicht|mit|von|den|dem|zeigt|zeigen|hat|haben|wurden?|auf|fur|im|diese[mnrs]?|wir|ich|sie|er|zu',
  es: 'el|los|las|una?|del|y|es|con|por|para|est[aeo]|muestran?|fue|han?|al|su|se|mas|la|de|que|en',
};
const COUNTERS = Object.entries(COMMON_WORDS).map(
  ([language, words]) => [language as Language, anyOf([words], 'gi')] as const,
);

/** The likeliest of the four languages that the signals know; English when nothing tells. */
export function guessLanguage(folded: string): Language {
  const sample = folded.slice(0, 400);
  let best: Language = 'en';
  let most = 0;
  for (const [language, counter] of COUNTERS) {
    const count = sample.match(counter)?.length ?? 0;
    if (count > most) [best, most] = [language, count];
  }
  return best;
}
